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

struct BulletWorld::Body {
    glm::dvec3 toMesh(const Vec3& point) const {
        return moved ? glm::conjugate(rotation) * (toGlm(point) - position) : toGlm(point);
    }

    Vec3 directionToWorld(const glm::dvec3& direction) const {
        return toPlain(moved ? rotation * direction : direction);
    }

    std::size_t number = 0;
    BulletMesh mesh;
    Tags tags = 0;
    bool moved = false;
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};
};

BulletWorld::BulletWorld() = default;
BulletWorld::BulletWorld(const BulletWorld& other) = default;
BulletWorld& BulletWorld::operator=(const BulletWorld& other) = default;
BulletWorld::~BulletWorld() = default;

std::size_t BulletWorld::add(const BulletMesh& mesh, Tags tags) {
    bodies_.push_back({added_, mesh, tags});
    return added_++;
}

BulletWorld::Body* BulletWorld::find(std::size_t number) {
    const auto isEarlier = [](const Body& body, std::size_t than) { return body.number < than; };
    const auto found = std::lower_bound(bodies_.begin(), bodies_.end(), number, isEarlier);
    return found != bodies_.end() && found->number == number ? &*found : nullptr;
}

void BulletWorld::move(std::size_t body, const Vec3& position, const Quat& rotation) {
    if (Body* found = find(body)) {
        found->moved = true;
        found->position = toGlm(position);
        found->rotation = glm::normalize(toGlm(rotation));
    }
}

void BulletWorld::setTags(std::size_t body, Tags tags) {
    if (Body* found = find(body)) {
        found->tags = tags;
    }
}

void BulletWorld::remove(std::size_t body) {
    if (const Body* found = find(body)) {
        bodies_.erase(bodies_.begin() + (found - bodies_.data()));
    }
}

Hit BulletWorld::sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const {
    const double length = glm::distance(toGlm(from), toGlm(to));
    Hit hit;
    for (const Body& body : bodies_) {
        if (!filter.sees(body.tags) || !(length > 0)) {
            continue;
        }
        const glm::dvec3 start = body.toMesh(from);
        const glm::dvec3 direction = (body.toMesh(to) - start) / length;
        core::SphereCast cast(start, direction, hit.found ? hit.distance : length, radius);
        for (const core::TriangleTree& tree : body.mesh.trees_->parts) {
            tree.sweep(cast);
        }
        if (cast.hit) {
            hit = {true, cast.length, body.directionToWorld(cast.normal), body.tags};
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
        core::NearestSearch search{body.toMesh(center), radius - hit.distance};
        for (const core::TriangleTree& tree : body.mesh.trees_->parts) {
            tree.findNearest(search);
        }
        if (search.found) {
            hit = {true, radius - search.radius, body.directionToWorld(search.normal), body.tags};
        }
    }
    return hit;
}

} // namespace sightline
