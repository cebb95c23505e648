#pragma once

#include "model/project/objects.h"

namespace sightline::model {

/// How objects name one another.

/// False if it is plain that no other object names this one.
bool mayBeNamed(const Project& project, Id id);
/// An empty `to` also takes the name out of lists. `users`, if they are known, spare it the search.
void replaceReferences(Project& project, core::Refers what, const std::string& from, const std::string& to,
                       const Ids& users = {});

/// The object, and those of the lists that name it.
Ids touchedByRename(const Project& project, Id id);

/// The other objects that these name, and that those name in turn.
Ids needsOf(const Project& project, const Ids& ids);

/// A shot, and all that it holds at any depth.
std::vector<const core::Shot*> shotsWithin(const Project& project, const std::string& name);

/// The names that a field may refer to.
core::Names namesFor(const Project& project, core::Refers what);

/// The objects that name a shot, span or flag. The rig's settings count as one, for its default shot.
Ids usersOf(const Project& project, core::Refers what, const std::string& name);

} // namespace sightline::model
