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
    const Block figure{0, {}, BlockShape::Box, project.spawn.position + unitY * 0.9, noRotation, {0.6, 1.8, 0.6}, {}};
    if (distanceTo(solidOf(figure), ray, reach)) {
        under.emplace_back(0, fixed::spawn);
    }
    for (const core::Zone& zone : project.rig.zones) {
        if (const std::optional<double> distance = distanceTo(solidOf(zone), ray, reach)) {
            under.emplace_back(*distance, zone.id);
        }
    }
    for (const Block& block : project.blockout) {
        if (const std::optional<double> distance = distanceTo(solidOf(block), ray, reach)) {
            under.emplace_back(*distance, block.id);
        }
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

std::optional<dvec3> pickGround(const Sight& sight, const dvec2& pixel) {
    const Ray ray = sight.projector.rayThrough(pixel);
    const std::optional<SurfacePoint> surface = sight.geometry.cast(ray);
    if (!surface) {
        return meetPlane(ray, sight.project.spawn.position, unitY);
    }
    if (surface->normal.y > 0.5 || sight.project.rig.world.shape == core::WorldShape::Sphere) {
        return surface->position;
    }
    const std::optional<SurfacePoint> foot =
        sight.geometry.cast({surface->position + surface->normal * 0.4, -unitY}, 50);
    return foot ? foot->position : surface->position;
}

} // namespace sightline::model
