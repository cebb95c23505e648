#include "plain_world.h"

#include "math/sphere_triangle.h"

namespace sightline::test {
namespace {

using core::dvec3;
using core::toGlm;

core::Triangle triangleAt(const std::vector<Vec3>& corners, std::size_t first) {
    return {toGlm(corners[first]), toGlm(corners[first + 1]), toGlm(corners[first + 2])};
}

} // namespace

void PlainWorld::add(std::span<const Vec3> corners, Tags tags) {
    bodies_.push_back({{corners.begin(), corners.end()}, tags, {}});
}

void PlainWorld::move(std::size_t body, const Vec3& position) {
    if (body < bodies_.size()) {
        bodies_[body].position = position;
    }
}

Hit PlainWorld::sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const {
    const dvec3 way = toGlm(to) - toGlm(from);
    const double length = glm::length(way);
    Hit hit;
    for (const Body& body : bodies_) {
        core::SphereCast cast(toGlm(from) - toGlm(body.position), way / length, hit.found ? hit.distance : length,
                              radius);
        for (std::size_t first = 0; first < body.corners.size() && length > 0 && filter.sees(body.tags); first += 3) {
            cast.tryTriangle(triangleAt(body.corners, first));
        }
        hit = cast.hit ? Hit{true, cast.length, core::toPlain(cast.normal), body.tags} : hit;
    }
    return hit;
}

Hit PlainWorld::pushOut(const Vec3& center, double radius, Filter filter) const {
    Hit hit;
    for (const Body& body : bodies_) {
        const dvec3 local = toGlm(center) - toGlm(body.position);
        for (std::size_t first = 0; first < body.corners.size() && filter.sees(body.tags); first += 3) {
            const core::Triangle triangle = triangleAt(body.corners, first);
            const dvec3 away = local - core::nearestOnTriangle(local, triangle);
            const dvec3 face =
                core::directionOr(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]), core::unitY);
            if (const double depth = radius - glm::length(away); depth > hit.distance) {
                hit = {true, depth, core::toPlain(core::directionOr(away, face)), body.tags};
            }
        }
    }
    return hit;
}

} // namespace sightline::test
