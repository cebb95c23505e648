#pragma once

#include "model/bounds.h"
#include "model/document/objects.h"
#include "model/level/geometry.h"
#include "model/scene/viewpoint.h"

/// Where a project's objects are in the scene.
namespace sightline::model {

dvec3 upAt(const Project& project, const dvec3& position);

/// Turns +Y to the way that is up at a place.
dquat levelAt(const Project& project, const dvec3& position);

/// The project's own spawn point or a named one. Null for any other object.
template <class AnyProject>
auto* spawnOf(AnyProject& project, Id id) {
    auto* named = findIn(project.spawns, id);
    return named != nullptr ? &named->place : (id == fixed::spawn ? &project.spawn : nullptr);
}

struct Placement {
    dvec3 position{0};
    dquat rotation{1, 0, 0, 0};
};

/// Moved by a step. On a sphere the level part of the step goes round it, and the object stays upright.
Placement carried(const Project& project, const Placement& start, const dvec3& by);

/// Nothing for an object that has no place.
std::optional<Placement> placementOf(const Project& project, Id id);

/// A camera keeps the distance to what it looks at.
void place(Project& project, Id id, const Placement& placement);

/// A fixed shot or a waiting camera.
struct PlacedCamera {
    Viewpoint view;
    dvec3 lookAt{0};
    bool tracks = false;
};

/// A camera that tracks is shown watching the place where it would be used.
std::optional<PlacedCamera> placedCamera(const Project& project, Id id);

void aimCamera(Project& project, Id id, const dvec3& position, const dvec3& lookAt);

/// The first zone that asks for a shot, or for one that holds it. Null if none does.
const core::Zone* zoneAsking(const Project& project, const std::string& shot);
/// Where the character would stand in a zone.
Spawn standingIn(const core::Zone& zone, const Geometry& geometry);

/// Where the character would stand to be filmed by a shot: in a zone that asks for it, or else at the spawn point.
Spawn standingFor(const Project& project, const std::string& shot, const Geometry& geometry);

/// What framing an object should show. Empty for one that has no place.
Bounds boundsOf(const Project& project, Id id, const Geometry& geometry);

} // namespace sightline::model
