#include "model/character/body.h"

namespace sightline::model {
namespace {

constexpr double skin = 0.002;
constexpr int mostSlides = 4;
constexpr double mostSpheres = 16;

/// So that a slope of exactly the limit is walkable.
constexpr double slopeSlack = 0.6;

} // namespace

Body::Body(const World& world, const dvec3& up, const CharacterSettings& settings, bool crawling)
    : world_(world), up_(up),
      height_(crawling ? std::min(settings.crawl.height, settings.body.height) : settings.body.height),
      stepHeight_(std::min(settings.body.stepHeight, height_ / (crawling ? 4 : 2))),
      radius_(std::min(settings.body.radius, (height_ - stepHeight_) / 2)),
      leastWalkable_(core::cosDegrees(settings.body.steepestSlope + slopeSlack)) {
    const double span = height_ - stepHeight_ - 2 * radius_;
    spheres_ = static_cast<int>(std::min(1 + std::ceil(span / (0.7 * radius_) - 1e-9), mostSpheres));
}

dvec3 Body::sphereAt(const dvec3& feet, int index) const {
    const double share = spheres_ > 1 ? index / (spheres_ - 1.0) : 0;
    return feet + up_ * std::lerp(stepHeight_ + radius_, height_ - radius_, share);
}

Hit Body::sweep(const dvec3& feet, const dvec3& move) const {
    Hit first;
    for (int index = 0; index < spheres_; ++index) {
        const dvec3 center = sphereAt(feet, index);
        const Hit hit = world_.sweep(toPlain(center), toPlain(center + move), radius_, solid);
        first = hit.found && (!first.found || hit.distance < first.distance) ? hit : first;
    }
    return first;
}

bool Body::fits(const dvec3& feet, const dvec3& move) const {
    for (int index = 0; index < spheres_; ++index) {
        const dvec3 center = sphereAt(feet, index);
        if (world_.sweep(toPlain(center), toPlain(center + move), radius_ - 2 * skin, solid).found) {
            return false;
        }
    }
    return true;
}

dvec3 Body::slide(dvec3 feet, dvec3 move) const {
    return travel(feet, move, true);
}

dvec3 Body::glide(dvec3 feet, dvec3 move) const {
    return travel(feet, move, false);
}

dvec3 Body::travel(dvec3 feet, dvec3 move, bool staysLevel) const {
    const dvec3 wanted = move;
    for (int count = 0; count < mostSlides && glm::dot(move, wanted) > 1e-12; ++count) {
        const Hit hit = sweep(feet, move);
        if (!hit.found) {
            return feet + move;
        }
        const dvec3 done = glm::normalize(move) * std::max(hit.distance - skin, 0.0);
        const dvec3 normal = toGlm(hit.normal);
        const dvec3 wall = staysLevel ? core::directionOr(core::flatten(normal, up_), -glm::normalize(move)) : normal;
        feet += done;
        move = core::flatten(move - done, wall) + wall * 1e-5;
    }
    return feet;
}

double Body::headroom(const dvec3& feet, double rise) const {
    double room = rise;
    for (int index = 0; index < spheres_; ++index) {
        const dvec3 center = sphereAt(feet, index);
        const Hit hit = world_.sweep(toPlain(center), toPlain(center + up_ * rise), radius_, solid);
        // A wall that the capsule rests against is no ceiling.
        if (hit.found && glm::dot(toGlm(hit.normal), up_) < -0.01) {
            room = std::min(room, std::max(hit.distance - skin, 0.0));
        }
    }
    return room;
}

std::optional<Body::Ground> Body::ground(const dvec3& feet, double depth) const {
    const double footRadius = radius_ * 4 / 7;
    const double lowest = stepHeight_ + radius_;
    const dvec3 from = feet + up_ * lowest;
    const Hit hit = world_.sweep(toPlain(from), toPlain(feet + up_ * (footRadius - depth)), footRadius, solid);
    if (!hit.found) {
        return std::nullopt;
    }
    Ground ground{lowest - footRadius - hit.distance, toGlm(hit.normal), false};
    const dvec3 contact = from - up_ * hit.distance - ground.normal * footRadius;
    double level = glm::dot(ground.normal, up_);
    if (level < leastWalkable_) {
        // On the edge of a step the sphere's normal leans, though the tread just beyond the edge is level.
        const dvec3 beyond = contact - core::flatten(ground.normal, up_) * 0.03;
        const std::optional<SurfacePoint> tread = castRay(world_, {beyond + up_ * 0.1, -up_}, 0.2, solid);
        level = tread ? glm::dot(tread->normal, up_) : level;
    }
    ground.walkable = level >= leastWalkable_ && glm::dot(contact - feet, up_) <= stepHeight_ + 0.01;
    // The sphere rests a little above a slope, and the feet must rest on it, with no jump where two faces meet.
    const double slopeGap = footRadius * (1 / std::max(glm::dot(ground.normal, up_), leastWalkable_) - 1);
    if (ground.walkable && slopeGap > 1e-9) {
        const double reach = lowest - ground.rise + slopeGap;
        const std::optional<SurfacePoint> below = castRay(world_, {from, -up_}, reach, solid);
        ground.rise = lowest - (below ? below->distance : reach);
    }
    return ground;
}

dvec3 Body::separate(dvec3 feet) const {
    for (int index = 0; index < spheres_; ++index) {
        const Hit hit = world_.pushOut(toPlain(sphereAt(feet, index)), radius_ - skin, solid);
        if (hit.found) {
            feet = slide(feet, core::flatten(toGlm(hit.normal), up_) * std::min(hit.distance, 0.05));
        }
    }
    return feet;
}

double Body::overlap(const dvec3& feet) const {
    double deepest = 0;
    for (int index = 0; index < spheres_; ++index) {
        deepest = std::max(deepest, world_.pushOut(toPlain(sphereAt(feet, index)), radius_, solid).distance);
    }
    return deepest;
}

std::optional<double> Body::waterDepth(const dvec3& feet) const {
    constexpr double deepest = 200;
    constexpr double lift = 0.05;
    constexpr Filter water{tag::water, true};
    const dvec3 start = feet + up_ * lift;
    const std::optional<SurfacePoint> surface = castRay(world_, {start, up_}, deepest, water);
    if (!surface || castRay(world_, {sphereAt(feet, 0), up_}, std::max(surface->distance - height_, 0.0), solid)) {
        return std::nullopt;
    }
    // Water may be a closed shape or a lone surface. Shapes overhead have two surfaces each, and no bed underfoot.
    int surfaces = 0;
    for (std::optional<SurfacePoint> next = surface; next; ++surfaces) {
        next = castRay(world_, {next->position + up_ * 0.01, up_}, deepest, water);
    }
    const std::optional<SurfacePoint> bed = castRay(world_, {start, -up_}, deepest, solid);
    const bool underside = surfaces % 2 == 0 && surface->distance > stepHeight_ &&
                           !castRay(world_, {start, -up_}, bed ? bed->distance + lift : deepest, water);
    return underside ? std::nullopt : std::optional(surface->distance + lift);
}

} // namespace sightline::model
