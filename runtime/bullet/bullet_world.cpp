#include "bullet/triangle_tree.h"

#include <sightline/bullet_world.h>

namespace sightline {

using core::toGlm;
using core::toPlain;

struct BulletMesh::Trees {
    std::vector<core::TriangleTree> parts;
};

BulletMesh::BulletMesh(std::span<const Vec3> corners) {
    auto trees = std::make_shared<Trees>();
    while (corners.size() >= 3) {
        const std::size_t count = std::min(corners.size() / 3, core::TriangleTree::mostTriangles) * 3;
        trees->parts.emplace_back(corners.first(count));
        corners = corners.subspan(count);
    }
    trees_ = std::move(trees);
}

Vec3 BulletWorld::Body::toMesh(const Vec3& point) const {
    return moved ? toPlain(glm::conjugate(toGlm(rotation)) * (toGlm(point) - toGlm(position))) : point;
}

Vec3 BulletWorld::Body::directionToWorld(const Vec3& direction) const {
    return moved ? toPlain(toGlm(rotation) * toGlm(direction)) : direction;
}

std::size_t BulletWorld::add(const BulletMesh& mesh, Tags tags) {
    bodies_.push_back({mesh, tags, false, {}, {}});
    return bodies_.size() - 1;
}

void BulletWorld::move(std::size_t body, const Vec3& position, const Quat& rotation) {
    if (body < bodies_.size()) {
        bodies_[body].moved = true;
        bodies_[body].position = position;
        bodies_[body].rotation = toPlain(glm::normalize(toGlm(rotation)));
    }
}

Hit BulletWorld::sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const {
    const double length = glm::distance(toGlm(from), toGlm(to));
    Hit hit;
    for (const Body& body : bodies_) {
        if (!filter.sees(body.tags) || !(length > 0)) {
            continue;
        }
        const glm::dvec3 start = toGlm(body.toMesh(from));
        const glm::dvec3 direction = (toGlm(body.toMesh(to)) - start) / length;
        core::SphereCast cast(start, direction, hit.found ? hit.distance : length, radius);
        for (const core::TriangleTree& tree : body.mesh.trees_->parts) {
            tree.sweep(cast);
        }
        if (cast.hit) {
            hit = {true, cast.length, body.directionToWorld(toPlain(cast.normal)), body.tags};
        }
    }
    return hit;
}

Hit BulletWorld::pushOut(const Vec3& center, double radius, Filter filter) const {
    Hit hit;
    for (const Body& body : bodies_) {
        if (!filter.sees(body.tags)) {
            continue;
        }
        core::NearestSearch search{toGlm(body.toMesh(center)), radius - hit.distance};
        for (const core::TriangleTree& tree : body.mesh.trees_->parts) {
            tree.findNearest(search);
        }
        if (search.found) {
            hit = {true, radius - search.radius, body.directionToWorld(toPlain(search.normal)), body.tags};
        }
    }
    return hit;
}

} // namespace sightline
