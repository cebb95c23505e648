#include "model/scene/placement.h"

#include "model/character/body.h"
#include "model/level/shapes.h"
#include "rig/compiled_rig.h"
#include <numeric>

namespace sightline::model {
namespace {

dvec3 middleOf(const core::RailSettings& rail) {
    return std::accumulate(rail.points.begin(), rail.points.end(), dvec3(0)) /
           std::max(static_cast<double>(rail.points.size()), 1.0);
}

dquat facing(const Project& project, const dvec3& position, const dvec3& direction) {
    return core::lookRotation(direction, core::upAt(project.rig.world, position));
}

Bounds boundsOf(const Solid& solid) {
    Bounds bounds;
    for (const auto& edge : solid.edges) {
        bounds.add(edge[0]);
        bounds.add(edge[1]);
    }
    return bounds;
}

} // namespace

const core::Zone* zoneAsking(const Project& project, const std::string& shot) {
    core::Names askers{shot};
    for (const core::Shot& holder : project.rig.shots) {
        if (holdsShots(holder) && std::ranges::count(shotsHeldBy(holder), shot) > 0) {
            askers.push_back(holder.name);
        }
    }
    const auto found = std::ranges::find_first_of(project.rig.zones, askers, {}, &core::Zone::shot);
    return found != project.rig.zones.end() ? &*found : nullptr;
}

dvec3 upAt(const Project& project, const dvec3& position) {
    return core::upAt(project.rig.world, position);
}

dquat levelAt(const Project& project, const dvec3& position) {
    return core::rotationBetween(unitY, upAt(project, position));
}

Placement carried(const Project& project, const Placement& start, const dvec3& by) {
    const core::WorldSettings& world = project.rig.world;
    const double radius = glm::distance(start.position, world.center);
    if (world.shape == core::WorldShape::Flat || radius < 1) {
        return {start.position + by, start.rotation};
    }
    const dvec3 up = upAt(project, start.position);
    const dvec3 level = core::flatten(by, up);
    const dvec3 newUp = glm::length(level) > 1e-9 ? upAt(project, start.position + level) : up;
    const dquat rotation = newUp != up ? core::rotationBetween(up, newUp) * start.rotation : start.rotation;
    return {world.center + newUp * (radius + glm::dot(by, up)), rotation};
}

std::optional<PlacedCamera> placedCamera(const Project& project, Id id) {
    const auto camera = [&](const dvec3& position, const dvec3& lookAt, double fov) {
        return PlacedCamera{{position, facing(project, position, lookAt - position), std::clamp(fov, 1.0, 170.0)},
                            lookAt};
    };
    if (const core::WaitingCamera* waiting = findIn(project.rig.waiting.cameras, id)) {
        const core::Anchor* watched = findNamed(project.rig.anchors, waiting->mount.lookAtAnchor);
        PlacedCamera placed =
            camera(waiting->position, watched != nullptr ? watched->position : waiting->lookAt, waiting->fov);
        placed.tracks = watched != nullptr;
        return placed;
    }
    const core::Shot* shot = findIn(project.rig.shots, id);
    if (shot == nullptr || !hasStand(*shot)) {
        return std::nullopt;
    }
    dvec3 lookAt = shot->fixed.lookAt;
    if (shot->fixed.track) {
        const core::Zone* zone = zoneAsking(project, shot->name);
        lookAt = zone != nullptr
                     ? zone->position
                     : project.spawn.position + upAt(project, project.spawn.position) * shot->fixed.trackHeight;
    }
    const core::Anchor* watched = findNamed(project.rig.anchors, shot->mount.lookAtAnchor);
    PlacedCamera placed = camera(shot->fixed.position, watched != nullptr ? watched->position : lookAt, shot->fov);
    placed.view.shift = shot->shift;
    placed.tracks = shot->fixed.track || watched != nullptr;
    return placed;
}

void aimCamera(Project& project, Id id, const dvec3& position, const dvec3& lookAt) {
    if (core::WaitingCamera* waiting = findIn(project.rig.waiting.cameras, id)) {
        waiting->position = tidy(position);
        waiting->lookAt = tidy(lookAt);
    } else if (core::Shot* shot = findIn(project.rig.shots, id)) {
        shot->fixed.position = tidy(position);
        shot->fixed.lookAt = tidy(lookAt);
    }
}

std::optional<Placement> placementOf(const Project& project, Id id) {
    if (const Spawn* spawn = spawnOf(project, id)) {
        return Placement{spawn->position, facing(project, spawn->position, spawn->forward)};
    }
    if (Placement found;
        withShape(project, id, [&](const auto& shape) { found = {shape.position, glm::normalize(shape.rotation)}; })) {
        return found;
    }
    if (const core::Anchor* anchor = findIn(project.rig.anchors, id)) {
        return Placement{anchor->position, glm::normalize(anchor->rotation)};
    }
    if (const core::RailSettings* rail = railOf(project, id)) {
        return Placement{middleOf(*rail), levelAt(project, middleOf(*rail))};
    }
    if (const std::optional<PlacedCamera> camera = placedCamera(project, id)) {
        return Placement{camera->view.position, camera->view.rotation};
    }
    return std::nullopt;
}

void place(Project& project, Id id, const Placement& placement) {
    const std::optional<Placement> before = placementOf(project, id);
    if (!before) {
        return;
    }
    // What was not changed is not rounded, so that its line of the file stays as it is.
    const bool turned = placement.rotation != before->rotation;
    const dvec3 position = placement.position != before->position ? tidy(placement.position) : before->position;
    const auto set = [&](auto& shape) {
        shape.position = position;
        shape.rotation = turned ? tidy(placement.rotation) : shape.rotation;
    };
    if (Spawn* spawn = spawnOf(project, id)) {
        *spawn = {position, turned ? tidy(placement.rotation * -unitZ) : spawn->forward};
    } else if (core::Anchor* anchor = findIn(project.rig.anchors, id)) {
        set(*anchor);
    } else if (core::RailSettings* rail = railOf(project, id)) {
        for (dvec3& point : rail->points) {
            point = tidy(placement.position +
                         placement.rotation * glm::conjugate(before->rotation) * (point - before->position));
        }
    } else if (!withShape(project, id, set)) {
        const double distance = glm::distance(before->position, placedCamera(project, id)->lookAt);
        aimCamera(project, id, position, position + placement.rotation * -unitZ * distance);
    }
}

Spawn standingIn(const core::Zone& zone, const Geometry& geometry) {
    const dquat rotation = glm::normalize(zone.rotation);
    const Ray down{zone.position, rotation * -unitY};
    const std::optional<SurfacePoint> ground = geometry.cast(down, zone.size.y / 2 + 1, Body::solid);
    return {ground ? ground->position : down.at(zone.size.y / 2), rotation * -unitZ};
}

Spawn standingFor(const Project& project, const std::string& shot, const Geometry& geometry) {
    const core::Zone* zone = zoneAsking(project, shot);
    if (zone != nullptr) {
        return standingIn(*zone, geometry);
    }
    const core::Shot* found = findNamed(project.rig.shots, shot);
    if (found != nullptr && found->kind == core::ShotKind::Rail) {
        const dvec3 middle = middleOf(found->rail);
        if (const std::optional<SurfacePoint> ground =
                geometry.cast({middle, -upAt(project, middle)}, 100, Body::solid)) {
            return {ground->position, project.spawn.forward};
        }
    }
    return project.spawn;
}

Bounds boundsOf(const Project& project, Id id, const Geometry& geometry) {
    if (Bounds bounds; withShape(project, id, [&](const auto& shape) { bounds = boundsOf(solidOf(shape)); })) {
        return bounds;
    }
    if (const NamedSpawn* spawn = findIn(project.spawns, id)) {
        const dvec3 chest = spawn->place.position + upAt(project, spawn->place.position);
        return {chest - 2.0, chest + 2.0};
    }
    if (const std::optional<PlacedCamera> camera = placedCamera(project, id)) {
        return {camera->view.position - 2.0, camera->view.position + 2.0};
    }
    if (const core::Anchor* anchor = findIn(project.rig.anchors, id)) {
        Bounds bounds{anchor->position - 2.0, anchor->position + 2.0};
        bounds.add(anchor->position + anchor->preview.travel);
        return bounds;
    }
    if (const core::RailSettings* rail = railOf(project, id)) {
        Bounds bounds;
        for (const dvec3& point : rail->points) {
            bounds.add({point - 1.0, point + 1.0});
        }
        return bounds;
    }
    if (const Acceptance* acceptance = findIn(project.accepted, id)) {
        return {acceptance->position - acceptance->radius, acceptance->position + acceptance->radius};
    }
    const core::Span* span = findIn(project.rig.spans, id);
    for (const core::Zone& zone : project.rig.zones) {
        if (span != nullptr && zone.span == span->name) {
            return boundsOf(solidOf(zone));
        }
    }
    if (const TagRule* rule = findIn(project.level.rules, id); rule != nullptr && geometry.level() != nullptr) {
        Bounds bounds;
        for (const std::size_t part : partsMatching(*rule, *geometry.level()->file)) {
            bounds.add(geometry.level()->partBounds[part]);
        }
        return bounds;
    }
    const Kind kind = locate(project, id).kind;
    if (kind == Kind::Spawn || kind == Kind::Shot || kind == Kind::Span || kind == Kind::Character) {
        const dvec3 chest = project.spawn.position + core::upAt(project.rig.world, project.spawn.position) * 1.5;
        const double half = kind == Kind::Spawn ? 2 : 3.5;
        return {chest - half, chest + half};
    }
    return kind == Kind::Level || kind == Kind::ExtraFile ? geometry.busyBounds() : Bounds();
}

} // namespace sightline::model
