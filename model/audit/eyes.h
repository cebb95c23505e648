#pragma once

#include "collision/volumes.h"
#include "model/base/viewpoint.h"
#include "model/level/geometry.h"

namespace sightline::model {

/// The audit's own queries of a level. They see what the rig says blocks the camera, less what its volumes clear.
class Eyes {
public:
    Eyes(const Project& project, const Geometry& geometry);

    /// How far a ray goes before it meets something, up to `reach`.
    double room(const Ray& ray, double reach) const;
    bool sees(const dvec3& from, const dvec3& to) const;
    /// Where a ball first touches something on its way.
    std::optional<dvec3> firstTouch(const dvec3& from, const dvec3& to, double radius) const;
    bool touches(const dvec3& center, double radius) const;
    /// Whether a surface crosses the near plane, or passes between it and the eye, which is `setback` ahead of the
    /// view.
    bool isClipped(const Viewpoint& view, double aspect, double setback = 0) const;

    bool blocks(Tags tags) const {
        return blocking_.sees(tags);
    }

    /// Looks in a copy of the level in which things have moved.
    void lookIn(const World& world) {
        world_ = &world;
    }

private:
    core::Volumes::Ground ground() const {
        return {*world_, dvec3(0), blocking_};
    }

    core::Volumes clears_;
    const World* world_;
    Filter blocking_;
};

} // namespace sightline::model
