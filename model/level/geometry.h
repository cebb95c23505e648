#pragma once

#include "model/level/object_finder.h"
#include "rig/tags.h"

#include <mutex>

namespace sightline::model {

struct SurfacePoint {
    dvec3 position{0};
    dvec3 normal{0, 1, 0};
    double distance = 0;
    Tags tags = 0;
};

/// The first surface along a ray.
std::optional<SurfacePoint> castRay(const World& world, const Ray& ray, double reach, Filter filter);

/// A project's level and blockout, as one world. It is immutable.
class Geometry {
public:
    /// `level` may be null. Trees of shapes that `earlier` has too are not built again.
    Geometry(std::shared_ptr<const Level> level, const Project& project, const Geometry* earlier = nullptr);

    /// The same, without some shapes of the blockout.
    Geometry without(const Project& project, const std::function<bool(Id)>& isLeftOut) const;

    const BulletWorld& world() const {
        return world_;
    }

    /// May be null.
    const Level* level() const {
        return level_.get();
    }

    /// The level's, in their order, and then the blockout's.
    const std::vector<Thing>& things() const {
        return things_;
    }

    /// Those that shapes of the blockout ride.
    const std::vector<core::Anchor>& anchors() const {
        return anchors_;
    }

    /// The number of a loose thing's body in the world.
    std::size_t bodyOf(std::size_t thing) const {
        return bodies_.at(thing);
    }

    Tags bitsOf(const TagSet& tags) const;

    /// Every tag that a part or a shape has.
    const TagSet& tagsFound() const {
        return tagsFound_;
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

    std::optional<SurfacePoint> cast(const Ray& ray, double reach = 1e5, Filter filter = {}) const {
        return castRay(world_, ray, reach, filter);
    }

    /// Whether a point that `cast` found is on a triangle of the level that is wound to face up.
    bool isFloor(const SurfacePoint& point) const;

    /// Whether a point is within a solid shape of the blockout.
    bool isInBlock(const dvec3& point) const;

    /// It is made when first asked for.
    const ObjectFinder& objects() const;

    /// Whether a project has the blockout and tags that this was made from.
    bool suits(const Project& project) const;

private:
    std::size_t add(const Mesh& mesh, const TagSet& tags);
    void addBlockout(const Geometry* earlier);

    /// Shapes that share one tree.
    struct Batch {
        std::vector<Block> blocks;
        std::optional<Mesh> mesh;
    };

    struct LazyFinder {
        std::once_flag made;
        std::optional<ObjectFinder> finder;
    };

    std::shared_ptr<LazyFinder> objects_ = std::make_shared<LazyFinder>();
    std::shared_ptr<const Level> level_;
    std::vector<Block> blockout_;
    std::vector<core::Anchor> anchors_;
    std::map<std::pair<TagSet, Id>, Batch> batches_;
    core::Names tagNames_;
    core::TagTable tagTable_;
    BulletWorld world_;
    BulletWorld floors_;
    std::vector<Thing> things_;
    std::map<std::size_t, std::size_t> bodies_;
    TagSet tagsFound_;
    std::size_t triangles_ = 0;
    Bounds bounds_;
    Bounds busyBounds_;
};

/// Reads the project's level, if it has one. Throws `FileError`.
Geometry loadGeometry(const Project& project);

} // namespace sightline::model
