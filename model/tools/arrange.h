#pragma once

#include "model/level/geometry.h"
#include "model/scene/visibility.h"

/// Moves several objects at once. The last of them leads.
namespace sightline::model {

/// Those of the objects that have a place, and may be edited.
Ids movable(const Project& project, Ids ids, const Visibility& visibility);

/// On a sphere they go round it together.
void moveBy(Project& project, const Ids& ids, const dvec3& by);
void turnAbout(Project& project, const Ids& ids, const dvec3& center, const dquat& turn);

/// Lines them up with the leader along one of the world's axes, as they are where it stands.
void align(Project& project, const Ids& ids, int axis);

/// The point of an object that rests on the ground. For a camera, that is the ground beneath it.
dvec3 footOf(const Project& project, Id id, const Geometry& geometry);

/// Sets each on the ground that is below it, a camera at eye height. Returns how many found none.
int dropToGround(Project& project, const Ids& ids, const Geometry& geometry);

} // namespace sightline::model
