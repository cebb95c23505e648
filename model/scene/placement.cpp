#include "model/scene/placement.h"

#include "model/character/body.h"
#include "rig/compiled_rig.h"

namespace sightline::model {

dquat facing(const Project& project, const dvec3& position, const dvec3& direction) {
    return core::lookRotation(direction, upAt(project, position));
}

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

PlacedCamera cameraAt(const Project& project, const dvec3& position, const dvec3& lookAt, double fov,
                      const core::Mount& mount) {
    const core::Anchor* watched = findNamed(project.rig.anchors, mount.lookAtAnchor);
    const dvec3 aim = watched != nullptr ? watched->position : lookAt;
    return {
        {position, facing(project, position, aim - position), std::clamp(fov, 1.0, 170.0)}, aim, watched != nullptr};
}

std::optional<PlacedCamera> placedCamera(const Project& project, Id id) {
    std::optional<PlacedCamera> camera;
    withObject(project, id, [&](const auto& type, const auto& item) {
        if (type.camera != nullptr) {
            camera = type.camera(project, item);
        }
    });
    return camera;
}

void aimCamera(Project& project, Id id, const dvec3& position, const dvec3& lookAt) {
    withObject(project, id, [&](const auto& type, auto& item) {
        if (type.aim != nullptr) {
            type.aim(item, tidy(position), tidy(lookAt));
        }
    });
}

std::optional<Placement> placementOf(const Project& project, Id id) {
    std::optional<Placement> placement;
    withObject(project, id, [&](const auto& type, const auto& item) {
        if (type.placement != nullptr) {
            placement = type.placement(project, item);
        } else if (type.camera != nullptr) {
            const Viewpoint view = type.camera(project, item).view;
            placement = {view.position, view.rotation};
        }
    });
    return placement;
}

void place(Project& project, Id id, const Placement& placement) {
    const std::optional<Placement> before = placementOf(project, id);
    if (const std::optional<PlacedCamera> camera = placedCamera(project, id)) {
        const dvec3 position = tidy(placement.position);
        const double distance = glm::distance(camera->view.position, camera->lookAt);
        aimCamera(project, id, position, position + placement.rotation * -unitZ * distance);
    } else if (before) {
        withObject(project, id, [&](const auto& type, auto& item) { type.place(item, *before, placement); });
    }
}

const core::Anchor* partnerOf(const Project& project, const core::Shot* shot) {
    const bool hasPartner = shot != nullptr && editingOf(*shot).partner != nullptr;
    return hasPartner ? findNamed(project.rig.anchors, editingOf(*shot).partner(*shot)) : nullptr;
}

Spawn standingFor(const Project& project, const std::string& shot, const Geometry& geometry) {
    const core::Zone* zone = zoneAsking(project, shot);
    if (zone != nullptr) {
        return standingIn(*zone, geometry);
    }
    const core::Shot* found = findNamed(project.rig.shots, shot);
    if (const core::Anchor* other = partnerOf(project, found)) {
        const dvec3 facing = glm::normalize(other->rotation) * -unitZ;
        const dvec3 before = other->position - facing * project.rig.subject.height;
        if (const std::optional<SurfacePoint> ground =
                geometry.cast({before, -upAt(project, before)}, 100, Body::solid)) {
            return {ground->position, facing};
        }
    }
    // A shot that is no single camera, such as a rail, is tried from under its middle.
    if (found != nullptr && descriptorOf(*found).placement != nullptr) {
        const dvec3 middle = descriptorOf(*found).placement(project, *found).position;
        if (const std::optional<SurfacePoint> ground =
                geometry.cast({middle, -upAt(project, middle)}, 100, Body::solid)) {
            return {ground->position, project.spawn.forward};
        }
    }
    return project.spawn;
}

Bounds boundsOf(const Project& project, Id id, const Geometry& geometry) {
    Bounds bounds;
    withObject(project, id, [&](const auto& type, const auto& item) {
        if (type.bounds != nullptr) {
            bounds = type.bounds(project, item, geometry);
        } else if (type.camera != nullptr) {
            bounds = boundsRound(type.camera(project, item).view.position, 2);
        }
    });
    return bounds;
}

} // namespace sightline::model
