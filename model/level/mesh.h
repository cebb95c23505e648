#pragma once

#include "model/bounds.h"
#include "model/geometry.h"

#include <sightline/bullet_world.h>

namespace sightline::model {

/// Triangles that can be collided with, in metres. It is cheap to copy.
struct Mesh {
    explicit Mesh(std::span<const Vec3> corners);

    BulletMesh trees;
    BulletMesh floors; ///< Only the triangles that are wound to face up.
    std::size_t triangles = 0;
    Bounds bounds;
};

/// Round most of the corners, leaving out such things as a vast ground plane.
Bounds busyBoundsOf(std::span<const Vec3> corners);

} // namespace sightline::model
