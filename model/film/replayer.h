#pragma once

#include "model/formats/feed.h"
#include "model/geometry.h"

namespace sightline::model {

/// Runs a feed's lines in a level, as the game that logged them did.
class Replayer : private World {
public:
    Replayer(const Rig& rig, const World& level) : director_(rig), level_(level) {}

    const Frame& run(const Feed::Line& line) {
        origin_ += toGlm(line.input.originShift);
        if (line.view) {
            director_.setView(*line.view);
        }
        return director_.update(line.input, origin_ == dvec3(0) ? level_ : static_cast<const World&>(*this));
    }

    const Director& director() const {
        return director_;
    }

    /// Where a position of the feed, or of a frame, lies in the level.
    Vec3 inLevel(const Vec3& position) const {
        return toPlain(toGlm(position) - origin_);
    }

private:
    Hit sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const override {
        return level_.sweep(inLevel(from), inLevel(to), radius, filter);
    }

    Hit pushOut(const Vec3& center, double radius, Filter filter) const override {
        return level_.pushOut(inLevel(center), radius, filter);
    }

    Director director_;
    const World& level_;
    dvec3 origin_{0}; ///< Where the game has moved the level's zero to.
};

} // namespace sightline::model
