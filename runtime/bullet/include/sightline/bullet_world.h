#pragma once

#include <sightline/world.h>

#include <memory>
#include <span>
#include <vector>

namespace sightline {

/// Triangles in Bullet's bounding-volume trees. It is immutable and cheap to copy, and worlds and threads may share it.
class BulletMesh {
public:
    /// Three finite corners to a triangle, of either winding. They may lie far from the origin.
    explicit BulletMesh(std::span<const Vec3> corners);

    struct Trees;

private:
    friend class BulletWorld;

    std::shared_ptr<const Trees> trees_;
};

/// A `World` of meshes. Queries are safe on any number of threads while nothing is added or moved.
class BulletWorld final : public World {
public:
    /// Returns the number by which `move` knows the body. Every query visits every body, so merge what stands still.
    std::size_t add(const BulletMesh& mesh, Tags tags = 0);

    /// Turns a body about the zero of its mesh's coordinates, and puts that zero at `position`.
    void move(std::size_t body, const Vec3& position, const Quat& rotation = {});

    Hit sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const override;
    Hit pushOut(const Vec3& center, double radius, Filter filter) const override;

private:
    struct Body {
        BulletMesh mesh;
        Tags tags = 0;
        bool moved = false;
        Vec3 position;
        Quat rotation;

        Vec3 toMesh(const Vec3& point) const;
        Vec3 directionToWorld(const Vec3& direction) const;
    };

    std::vector<Body> bodies_;
};

} // namespace sightline
