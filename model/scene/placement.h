#pragma once

#include "model/base/bounds.h"
#include "model/base/viewpoint.h"
#include "model/level/geometry.h"
#include "model/project/objects.h"
#include "model/scene/standing.h"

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

/// Looking along a direction, upright where it stands.
dquat facing(const Project& project, const dvec3& position, const dvec3& direction);

/// Moved by a step. On a sphere the level part of the step goes round it, and the object stays upright.
Placement carried(const Project& project, const Placement& start, const dvec3& by);

/// Nothing for an object that has no place.
std::optional<Placement> placementOf(const Project& project, Id id);

/// A camera keeps the distance to what it looks at.
void place(Project& project, Id id, const Placement& placement);

/// A camera that tracks is shown watching the place where it would be used.
std::optional<PlacedCamera> placedCamera(const Project& project, Id id);

/// For a descriptor. It looks at the anchor that its mount watches, if there is one.
PlacedCamera cameraAt(const Project& project, const dvec3& position, const dvec3& lookAt, double fov,
                      const core::Mount& mount);

void aimCamera(Project& project, Id id, const dvec3& position, const dvec3& lookAt);

/// Null unless the shot films someone with the subject.
const core::Anchor* partnerOf(const Project& project, const core::Shot* shot);

/// The first zone that asks for a shot, or for one that holds it. Null if none does.
const core::Zone* zoneAsking(const Project& project, const std::string& shot);

/// Where the character would stand to be filmed by a shot: in a zone that asks for it, or else at the spawn point.
Spawn standingFor(const Project& project, const std::string& shot, const Geometry& geometry);

inline Bounds boundsRound(const dvec3& center, double half) {
    return {center - half, center + half};
}

/// What framing an object should show. Empty for one that has no place.
Bounds boundsOf(const Project& project, Id id, const Geometry& geometry);

} // namespace sightline::model
