#pragma once

#include "model/audit/audit.h"

namespace sightline::model {

/// Finds places for a camera from which the subject can be seen.
class Vantages {
public:
    explicit Vantages(const Testbed& testbed);

    /// The feet of some of the squares in a zone.
    std::vector<dvec3> groundOf(const core::Zone& zone) const;
    /// Likewise, for all the ground on which a shot may show.
    std::vector<dvec3> groundOf(const std::string& shot) const;

    dvec3 onBody(const dvec3& feet, double share) const;
    bool sees(const dvec3& camera, const dvec3& feet) const;

    /// Places near a camera's that see all this ground, the nearest first.
    std::vector<dvec3> near(const dvec3& camera, const std::vector<dvec3>& ground, std::size_t most) const;

    struct Cover {
        std::vector<dvec3> cameras;
        double seen = 0; ///< The share of the ground that they see between them.
    };

    /// A few places that together see some ground. With `like`, each looks much the same way as a camera there.
    Cover covering(const std::vector<dvec3>& ground, std::size_t most, const std::optional<dvec3>& like = {}) const;

private:
    struct Candidate {
        dvec3 position;
        std::vector<std::size_t> seen; ///< Of the ground.
        double quality = 0;            ///< Among equals, one that stands well back and high is better.
    };

    std::vector<dvec3> standsRound(const std::vector<dvec3>& ground) const;
    Candidate judge(const dvec3& position, const std::vector<dvec3>& ground, const std::optional<dvec3>& like) const;

    const Project& project_;
    const Territory& territory_;
    Eyes eyes_;
    double scale_;
};

} // namespace sightline::model
