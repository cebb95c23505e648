#include "model/tools/picking.h"

#include "bullet/sphere_triangle.h"
#include "model/level/shapes.h"
#include "model/scene/markup.h"

namespace sightline::model {
namespace {

constexpr double farthest = 1e5;
constexpr double iconPixels = 14;

std::optional<double> distanceTo(const Solid& solid, const Ray& ray, double reach) {
    core::SphereCast cast(ray.origin, ray.direction, reach, 0);
    for (const Triangle& face : solid.faces) {
        cast.tryTriangle(face);
    }
    return cast.hit ? std::optional(cast.length) : std::nullopt;
}

} // namespace

Id pickObject(const Sight& sight, const dvec2& pixel, Id selected) {
    const Project& project = sight.project;
    const Ray ray = sight.projector.rayThrough(pixel);
    const std::optional<SurfacePoint> surface = sight.geometry.cast(ray);
    const double reach = (surface ? surface->distance : farthest) + 0.01;
    std::vector<std::pair<double, Id>> under;
    for (const Label& label : labelsOf(project)) {
        const std::optional<dvec2> icon = sight.projector.toPixel(label.position);
        if (icon && glm::distance(*icon, pixel) < iconPixels) {
            under.emplace_back(glm::distance(*icon, pixel) - iconPixels, label.id);
        }
    }
    const dquat level = levelAt(project, project.spawn.position);
    const Block figure{0, {}, BlockShape::Box, project.spawn.position + level * unitY * 0.9, level, {0.6, 1.8, 0.6}};
    if (distanceTo(solidOf(figure), ray, reach)) {
        under.emplace_back(0, fixed::spawn);
    }
    for (const core::Zone& zone : project.rig.zones) {
        if (const std::optional<double> distance = distanceTo(solidOf(zone), ray, reach)) {
            under.emplace_back(*distance, zone.id);
        }
    }
    if (const Id block = pickBlock(sight, pixel); block != fixed::nothing) {
        under.emplace_back(reach - 0.01, block);
    }
    std::sort(under.begin(), under.end());
    std::vector<Id> ids;
    for (const auto& [distance, id] : under) {
        if (std::find(ids.begin(), ids.end(), id) == ids.end()) {
            ids.push_back(id);
        }
    }
    if (ids.empty()) {
        return fixed::nothing;
    }
    // A selected floor lies behind everything, and must not make a click skip what is in front.
    const auto current = std::find(ids.begin(), ids.end(), selected);
    const bool hasNext =
        current != ids.end() && current + 1 != ids.end() && findIn(project.blockout, *(current + 1)) == nullptr;
    return hasNext ? *(current + 1) : ids.front();
}

Id pickBlock(const Sight& sight, const dvec2& pixel) {
    constexpr double tolerance = 0.01;
    const Ray ray = sight.projector.rayThrough(pixel);
    const std::optional<SurfacePoint> surface = sight.geometry.cast(ray);
    Id found = fixed::nothing;
    double reach = surface ? surface->distance + tolerance : 0;
    for (const Block& block : sight.project.blockout) {
        if (surface && glm::distance(block.position, surface->position) <= glm::length(block.size) / 2 + tolerance) {
            const std::optional<double> distance = distanceTo(solidOf(block), ray, reach);
            found = distance ? block.id : found;
            reach = distance.value_or(reach);
        }
    }
    return found;
}

std::optional<SurfacePoint> pickWall(const Sight& sight, const dvec2& pixel) {
    const std::optional<SurfacePoint> surface = sight.geometry.cast(sight.projector.rayThrough(pixel));
    return surface && glm::dot(surface->normal, upAt(sight.project, surface->position)) <= 0.5 ? surface : std::nullopt;
}

std::optional<dvec3> pickGround(const Sight& sight, const dvec2& pixel) {
    if (const std::optional<SurfacePoint> wall = pickWall(sight, pixel)) {
        const Ray down{wall->position + wall->normal * 0.4, -upAt(sight.project, wall->position)};
        return sight.geometry.cast(down, 50).value_or(*wall).position;
    }
    const Ray ray = sight.projector.rayThrough(pixel);
    if (const std::optional<SurfacePoint> surface = sight.geometry.cast(ray)) {
        return surface->position;
    }
    const bool flat = sight.project.rig.world.shape == core::WorldShape::Flat;
    return flat ? meetPlane(ray, sight.project.spawn.position, unitY) : std::nullopt;
}

} // namespace sightline::model
