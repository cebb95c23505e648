#pragma once

#include "model/bounds.h"
#include "model/document/project.h"
#include "model/level/level_file.h"

#include <sightline/bullet_world.h>

namespace sightline::model {

/// Triangles that can be collided with, in metres.
struct Mesh {
    explicit Mesh(std::span<const Vec3> corners);

    BulletMesh trees;
    BulletMesh floors; ///< Only the triangles that are wound to face up.
    std::size_t triangles = 0;
    Bounds bounds;
    Bounds busyBounds; ///< Round most of the triangles, leaving out such things as a vast ground plane.
};

/// Takes a level file's coordinates to the world's.
glm::dmat3 placementOf(const LevelSettings& settings);

std::shared_ptr<const Mesh> levelMesh(const LevelFile& file, const LevelSettings& settings);

struct SurfacePoint {
    dvec3 position{0};
    dvec3 normal{0, 1, 0};
    double distance = 0;
};

/// A project's level and blockout, as one world. It is immutable.
class Geometry {
public:
    /// `level` may be null.
    Geometry(const std::shared_ptr<const Mesh>& level, const Project& project);

    const World& world() const {
        return world_;
    }

    std::size_t triangles() const {
        return triangles_;
    }

    const Bounds& bounds() const {
        return bounds_;
    }

    const Bounds& busyBounds() const {
        return busyBounds_;
    }

    /// The first surface along a ray.
    std::optional<SurfacePoint> cast(const Ray& ray, double reach = 1e5, Filter filter = {}) const;

    /// Whether a point that `cast` found is on a triangle of the level that is wound to face up.
    bool isFloor(const SurfacePoint& point) const;

    /// Whether a project has the blockout and tags that this was made from.
    bool suits(const Project& project) const;

private:
    void add(const Mesh& mesh, Tags tags);

    BulletWorld world_;
    BulletWorld floors_;
    std::size_t triangles_ = 0;
    Bounds bounds_;
    Bounds busyBounds_;
    std::vector<Block> blockout_;
    core::Names tags_;
};

/// Reads the project's level, if it has one. Throws `FileError`.
Geometry loadGeometry(const Project& project, std::vector<std::string>& warnings);

} // namespace sightline::model
