#pragma once

#include "model/ground/survey.h"
#include "rig/zone_volume.h"

namespace sightline::model {

/// Where one character can be in a zone.
class ZoneGround {
public:
    /// A link that leads into the zone, or through one that is thinner than a square.
    struct Entry {
        Survey::Index from;
        Survey::Index to;
        dvec3 inside; ///< Feet that are in it.
    };

    /// The zone must have a shape.
    ZoneGround(const Project& project, const core::Zone& zone, const Survey& survey);

    /// Whether the point that zones test is in it, for feet at a place.
    bool holds(const dvec3& feet) const;

    const std::vector<Survey::Index>& squares() const {
        return squares_;
    }

    std::vector<Entry> entries() const;

    /// Ground from which a jump straight up gets into it.
    std::optional<Survey::Index> groundBelow() const;
    /// For one in the air.
    std::optional<Survey::Leap> leapInto(const World& world) const;

private:
    Bounds boundsGrownBy(double margin) const;

    const Project& project_;
    const core::Zone& zone_;
    const Survey& survey_;
    core::ZoneVolume volume_;
    double height_; ///< Of the point that zones test.
    std::vector<Survey::Index> squares_;
    std::vector<Survey::Index> outside_; ///< Those within a few steps.
};

} // namespace sightline::model
