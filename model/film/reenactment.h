#pragma once

#include "model/figure/animator.h"
#include "model/film/film.h"
#include "model/level/scenery.h"

namespace sightline::model {

/// The figure and the level's lifts and props, as they were at a moment of a film. A feed holds no limbs, so the
/// figure is posed afresh from its movement.
class Reenactment {
public:
    /// `dt` is the time since the last pose, or 0 to begin anew.
    void pose(const Film& film, std::size_t moment, double dt, const Project& project,
              const std::shared_ptr<const Geometry>& geometry);

    const Skeleton& skeleton() const {
        return animator_.skeleton();
    }

    /// Null before the first pose.
    const Scenery* scenery() const {
        return scenery_ ? &*scenery_ : nullptr;
    }

private:
    Animator animator_;
    std::optional<Scenery> scenery_;
};

} // namespace sightline::model
