#pragma once

#include "model/base/geometry.h"
#include "model/formats/feed.h"
#include "model/level/naming_world.h"

namespace sightline::model {

/// Puts props, and the shapes that ride anchors, where a line has them. `origin` is where its game has the level's
/// zero.
inline void arrange(Scenery& scenery, const Feed::Line& line, const dvec3& origin) {
    const Input& input = line.input;
    scenery.setProps(*line.props);
    if (!scenery.geometry().anchors().empty()) {
        std::vector<AnchorPose> poses(input.anchors.begin(), input.anchors.end());
        for (AnchorPose& pose : poses) {
            pose.position = toPlain(toGlm(pose.position) - origin);
        }
        scenery.ride(poses);
    }
}

/// Runs a feed's lines in a level, as the game that logged them did.
class Replayer : private World {
public:
    Replayer(const Rig& rig, std::shared_ptr<const Geometry> geometry)
        : rig_(rig), director_(rig), scenery_(std::move(geometry)) {}

    const Frame& run(const Feed::Line& line) {
        origin_ += toGlm(line.input.originShift);
        arrange(scenery_, line, origin_);
        if (line.view) {
            director_.setView(*line.view);
        }
        if (origin_ == dvec3(0) && !rig_.seesThrough()) {
            return director_.update(line.input, scenery_.world());
        }
        level_.emplace(rig_, scenery_);
        return director_.update(line.input, *this);
    }

    void tuneRig(const Rig& rig) {
        rig_ = rig;
        director_.tuneRig(rig);
    }

    const Director& director() const {
        return director_;
    }

    const Scenery& scenery() const {
        return scenery_;
    }

    /// Where a position of the feed, or of a frame, lies in the level.
    Vec3 inLevel(const Vec3& position) const {
        return toPlain(toGlm(position) - origin_);
    }

private:
    Hit sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const override {
        return level_->sweep(inLevel(from), inLevel(to), radius, filter);
    }

    Hit pushOut(const Vec3& center, double radius, Filter filter) const override {
        return level_->pushOut(inLevel(center), radius, filter);
    }

    Rig rig_;
    Director director_;
    Scenery scenery_;
    std::optional<NamingWorld> level_;
    dvec3 origin_{0}; ///< Where the game has moved the level's zero to.
};

} // namespace sightline::model
