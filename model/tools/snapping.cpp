#include "model/tools/snapping.h"

#include "model/level/shapes.h"
#include "model/scene/placement.h"
#include "model/tools/picking.h"

namespace sightline::model {
namespace {

std::optional<dvec3> pickVertex(const Sight& sight, const dvec2& pixel) {
    constexpr double reachPixels = 28;
    const std::optional<SurfacePoint> surface = pickSurface(sight, pixel);
    if (!surface) {
        return std::nullopt;
    }
    const dvec3& point = surface->position;
    double reach = reachPixels * sight.projector.metresPerPixel(point);
    const Level* level = sight.geometry.level();
    std::optional<dvec3> found = level != nullptr ? level->nearestVertex(point, reach) : std::nullopt;
    reach = found ? glm::distance(*found, point) : reach;
    const Block* block = findIn(sight.project.blockout, pickBlock(sight, pixel));
    for (const auto& edge : block != nullptr ? solidOf(*block).edges : Solid().edges) {
        if (glm::distance(edge[0], point) < reach) {
            reach = glm::distance(edge[0], point);
            found = edge[0];
        }
    }
    return found;
}

/// Along the world's axes a point lands on the grid. Along any other line it moves in whole steps.
dvec3 onGrid(const dvec3& start, const dvec3& by, std::span<const dvec3> axes, double step) {
    dvec3 snapped{0};
    for (const dvec3& axis : axes) {
        const bool aligned = std::max({std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)}) > 1 - 1e-9;
        const double offset = aligned ? glm::dot(start, axis) : 0;
        snapped += axis * (std::round((offset + glm::dot(by, axis)) / step) * step - offset);
    }
    return snapped;
}

std::vector<dvec3> axesOf(const Handle& handle) {
    const dquat plane = core::rotationBetween(unitY, handle.axis);
    return handle.track == Handle::Track::Line ? std::vector{handle.axis} : std::vector{plane * unitX, plane * unitZ};
}

} // namespace

dvec3 snapGround(const Sight& sight, const dvec2& pixel, const dvec3& ground, const Snapping& snapping) {
    if (const std::optional<dvec3> vertex = snapping.vertex ? pickVertex(sight, pixel) : std::nullopt) {
        return *vertex + upAt(sight.project, ground) * glm::dot(ground - *vertex, upAt(sight.project, ground));
    }
    const bool hasGrid = snapping.grid && sight.project.rig.world.shape == core::WorldShape::Flat;
    return hasGrid ? ground + onGrid(ground, dvec3(0), std::array{unitX, unitZ}, snapping.gridStep) : ground;
}

std::optional<Pull> snapPull(const Sight& sight, const dvec2& pixel, const Handle& handle, const dvec3& from,
                             const Snapping& snapping) {
    std::optional<dvec3> target = snapping.vertex && !handle.turns ? pickVertex(sight, pixel) : std::nullopt;
    if (handle.track == Handle::Track::Ground) {
        const std::optional<dvec3> ground = pickGround(sight, pixel);
        target = !target && ground ? snapGround(sight, pixel, *ground, snapping) : target;
        return target ? std::optional(Pull{handle.position, *target}) : std::nullopt;
    }
    if (const auto surface = snapping.surface && !handle.turns && !target ? pickSurface(sight, pixel) : std::nullopt) {
        target = surface->position;
    }
    if (target) {
        const dvec3 across = core::flatten(*target - handle.position, handle.axis);
        return Pull{from, from + (handle.track == Handle::Track::Line ? *target - handle.position - across : across)};
    }
    const std::optional<dvec3> point = trackPoint(handle, sight.projector.rayThrough(pixel));
    if (point && snapping.grid && !handle.turns) {
        return Pull{from, from + onGrid(handle.position, *point - from, axesOf(handle), snapping.gridStep)};
    }
    return point ? std::optional(Pull{from, *point, snapping.angle ? snapping.angleStep : 0}) : std::nullopt;
}

Pull exactPull(const Handle& handle, const Pull& pull, double amount) {
    if (handle.shape == Handle::Shape::Ring) {
        return {pull.from,
                handle.position + glm::angleAxis(glm::radians(amount), handle.axis) * (pull.from - handle.position)};
    }
    if (handle.doubling > 0) {
        return {pull.from, pull.from + handle.axis * (handle.doubling * (amount - 1))};
    }
    const dvec3 way =
        handle.track == Handle::Track::Line ? handle.axis : core::directionOr(pull.to - pull.from, dvec3(0));
    return handle.turns ? pull : Pull{pull.from, pull.from + way * amount};
}

} // namespace sightline::model
