#include "collision/glide.h"

namespace sightline::core {
namespace {

/// A camera that has not arrived by now is stuck behind something.
constexpr double longestGlide = 0.4;

/// Where a sphere ends that moves toward `to` and slides along what it meets.
dvec3 slide(dvec3 from, dvec3 to, double radius, const Scene& scene) {
    constexpr int mostSurfaces = 3;
    constexpr double liftOff = 1e-3;
    for (int surface = 0; surface < mostSurfaces; ++surface) {
        const Sweep sweep = scene.sweep(from, to, radius, Probe::Purpose::Path);
        from = sweep.end;
        if (!sweep.hit) {
            break;
        }
        to = from + flatten(to - from, sweep.normal) + sweep.normal * liftOff;
    }
    return from;
}

} // namespace

std::optional<dvec3> Glide::step(const Query& query, const Scene& scene, double dt) {
    const dvec3 carried = query.lastCamera + query.anchor - query.lastAnchor;
    const dvec3 way = query.goal - carried;
    if (glm::length(way) <= query.stride || elapsed_ > longestGlide) {
        return std::nullopt;
    }
    const dvec3 next = slide(query.lastCamera, carried + limitLength(way, query.stride), query.radius, scene);
    if (scene.sweep(query.anchor, next, 0, Probe::Purpose::Whisker).hit) {
        return std::nullopt;
    }
    elapsed_ += dt;
    return next;
}

} // namespace sightline::core
