#include "model/tools/footprint.h"

#include "model/scene/placement.h"

namespace sightline::model {
namespace {

constexpr double zoneHeight = 4;

/// A click with no drag makes a zone this wide.
constexpr double clickedWidth = 4;

core::Zone zoneOver(const Footprint& footprint, double leastWidth) {
    core::Zone zone;
    zone.size = tidy(glm::max(footprint.size + unitY * zoneHeight, leastWidth));
    zone.position = footprint.above(zone.size.y / 2 - zoneDepth);
    zone.rotation = footprint.rotation;
    return zone;
}

} // namespace

dvec3 atHeightOf(const Project& project, const dvec3& point, const dvec3& reference) {
    const core::WorldSettings& world = project.rig.world;
    if (world.shape == core::WorldShape::Flat) {
        return {point.x, reference.y, point.z};
    }
    return world.center + upAt(project, point) * glm::distance(reference, world.center);
}

Footprint::Footprint(const Project& project, const std::vector<dvec3>& corners) {
    Bounds all;
    for (const dvec3& corner : corners) {
        all.add(corner);
    }
    rotation = tidy(levelAt(project, all.center()));
    const dquat toLocal = glm::conjugate(glm::normalize(rotation));
    Bounds local;
    for (const dvec3& corner : corners) {
        local.add(toLocal * (corner - all.center()));
    }
    // On a sphere the ground bulges between the corners.
    const dvec3 crown = toLocal * (atHeightOf(project, all.center(), corners.front()) - all.center());
    local.max.y = std::max(local.max.y, crown.y);
    size = local.size();
    base = all.center() + glm::conjugate(toLocal) * dvec3(local.center().x, local.min.y, local.center().z);
    for (const dvec3& corner : corners) {
        const dvec3 offset = toLocal * (corner - base);
        points.push_back(tidy(dvec2(offset.x, offset.z)));
    }
}

dvec3 Footprint::above(double height) const {
    return tidy(base + rotation * unitY * height);
}

core::Zone boxZoneOver(const Project& project, const dvec3& from, const dvec3& to, std::vector<dvec3> ground) {
    ground.insert(ground.begin(), {from, to});
    return zoneOver({project, ground}, glm::distance(from, to) < leastDrag ? clickedWidth : 1);
}

core::Zone sphereZoneOver(const Project& project, const dvec3& center, const dvec3& edge) {
    const double radius = glm::distance(center, edge);
    core::Zone zone;
    zone.shape = core::ZoneShape::Sphere;
    zone.position = tidy(center + upAt(project, center) * project.rig.subject.zoneHeight);
    zone.rotation = tidy(levelAt(project, center));
    zone.size = tidy(dvec3(radius < leastDrag ? clickedWidth : 2 * radius));
    return zone;
}

core::Zone prismZoneOver(const Project& project, const std::vector<dvec3>& corners) {
    const Footprint footprint(project, corners);
    core::Zone zone = zoneOver(footprint, 0.1);
    zone.shape = core::ZoneShape::Prism;
    zone.points = footprint.points;
    return zone;
}

core::Volume volumeOver(const Project& project, const dvec3& from, const dvec3& to, core::VolumeKind kind) {
    const Footprint footprint(project, {from, to});
    // A clear volume must not take in the floor, or the camera would sink through it.
    const double lift = kind == core::VolumeKind::Clear ? 0.05 : -zoneDepth;
    const double height = kind == core::VolumeKind::Rooftop ? 2 : zoneHeight;
    const dvec3 size = tidy(glm::max(footprint.size + unitY * height, glm::distance(from, to) < leastDrag ? 2 : 0.2));
    return {0, {}, kind, footprint.above(size.y / 2 + lift), footprint.rotation, size, {}};
}

} // namespace sightline::model
