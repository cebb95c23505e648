#include "model/preview/body.h"

namespace sightline::model {
namespace {

constexpr double lowest = Body::stepHeight + Body::radius;
constexpr double highest = Body::height - Body::radius;
constexpr std::array sphereHeights{lowest, (2 * lowest + highest) / 3, (lowest + 2 * highest) / 3, highest};

constexpr double footRadius = 0.2;
constexpr double skin = 0.002;
constexpr int mostSlides = 4;

/// A little under the cosine of 45°, so that a slope of exactly that is walkable.
constexpr double leastWalkable = 0.7;

} // namespace

Hit Body::sweep(const dvec3& feet, const dvec3& move) const {
    Hit first;
    for (const double height : sphereHeights) {
        const dvec3 center = feet + up_ * height;
        const Hit hit = world_.sweep(toPlain(center), toPlain(center + move), radius, solid);
        first = hit.found && (!first.found || hit.distance < first.distance) ? hit : first;
    }
    return first;
}

dvec3 Body::slide(dvec3 feet, dvec3 move) const {
    const dvec3 wanted = move;
    for (int count = 0; count < mostSlides && glm::dot(move, wanted) > 1e-12; ++count) {
        const Hit hit = sweep(feet, move);
        if (!hit.found) {
            return feet + move;
        }
        const dvec3 done = glm::normalize(move) * std::max(hit.distance - skin, 0.0);
        const dvec3 wall = core::directionOr(core::flatten(toGlm(hit.normal), up_), -glm::normalize(move));
        feet += done;
        move = core::flatten(move - done, wall) + wall * 1e-5;
    }
    return feet;
}

double Body::headroom(const dvec3& feet, double rise) const {
    const Hit hit = sweep(feet, up_ * rise);
    // A wall that the capsule rests against is no ceiling.
    const bool overhead = hit.found && glm::dot(toGlm(hit.normal), up_) < -0.01;
    return overhead ? std::max(hit.distance - skin, 0.0) : rise;
}

dvec3 Body::drop(dvec3 feet, double depth) const {
    dvec3 move = -up_ * depth;
    for (int count = 0; count < mostSlides && glm::dot(move, up_) < -1e-9; ++count) {
        const Hit hit = sweep(feet, move);
        if (!hit.found) {
            return feet + move;
        }
        const dvec3 done = glm::normalize(move) * std::max(hit.distance - skin, 0.0);
        feet += done;
        move = core::flatten(move - done, toGlm(hit.normal)) + toGlm(hit.normal) * 1e-5;
    }
    return feet;
}

std::optional<Body::Ground> Body::ground(const dvec3& feet, double depth) const {
    const dvec3 from = feet + up_ * lowest;
    const Hit hit = world_.sweep(toPlain(from), toPlain(feet + up_ * (footRadius - depth)), footRadius, solid);
    if (!hit.found) {
        return std::nullopt;
    }
    Ground ground{lowest - footRadius - hit.distance, toGlm(hit.normal), false};
    const dvec3 contact = from - up_ * hit.distance - ground.normal * footRadius;
    double level = glm::dot(ground.normal, up_);
    if (level < leastWalkable) {
        // On the edge of a step the sphere's normal leans, though the tread just beyond the edge is level.
        const dvec3 beyond = contact - core::flatten(ground.normal, up_) * 0.03;
        const Hit tread = world_.sweep(toPlain(beyond + up_ * 0.1), toPlain(beyond - up_ * 0.1), 0, solid);
        level = tread.found ? glm::dot(toGlm(tread.normal), up_) : level;
    }
    ground.walkable = level >= leastWalkable && glm::dot(contact - feet, up_) <= stepHeight + 0.01;
    // The sphere rests a little above a slope, and the feet must rest on it.
    const Hit below = world_.sweep(toPlain(from), toPlain(feet + up_ * (ground.rise - 0.1)), 0, solid);
    if (ground.walkable && below.found && glm::dot(toGlm(below.normal), ground.normal) > 0.999) {
        ground.rise = lowest - below.distance;
    }
    return ground;
}

dvec3 Body::separate(dvec3 feet) const {
    for (const double height : sphereHeights) {
        const Hit hit = world_.pushOut(toPlain(feet + up_ * height), radius - skin, solid);
        if (hit.found) {
            feet += core::flatten(toGlm(hit.normal), up_) * std::min(hit.distance, 0.05);
        }
    }
    return feet;
}

} // namespace sightline::model
