#pragma once

#include "model/document/objects.h"
#include "model/scene/viewpoint.h"

/// Changes that keep a project's names and references in step. Those that add something return its id.
namespace sightline::model {

/// A project with the default rig, and no level or blockout.
Project newProject();

/// A new project with a floor to stand on.
Project emptyProject();

/// Why an object cannot take this name, or empty.
std::string nameFault(const Project& project, Id id, const std::string& name);

/// Also updates whatever names the object.
void rename(Project& project, Id id, const std::string& name);

/// Zones stop asking for a removed shot or span, and its cues and blend rules go with it.
void remove(Project& project, Id id);

bool canDuplicate(Kind kind);
Id duplicate(Project& project, Id id);

/// If `zone` is a zone that has no shot yet, it asks for the new one.
Id addShot(Project& project, core::ShotKind kind, Id zone = fixed::nothing);
Id addFixedCamera(Project& project, const Viewpoint& view, double focusDistance, Id zone = fixed::nothing);

/// If `user` is a zone that has no span yet, or an orbit shot, it takes the new one.
Id addSpan(Project& project, Id user = fixed::nothing);

Id addWaitingCamera(Project& project, const Viewpoint& view, double focusDistance);
Id addZone(Project& project, core::Zone zone);
Id addBlock(Project& project, Block block);
Id addTagRule(Project& project, TagRule rule);
Id addCharacter(Project& project);
Id addCue(Project& project);

/// The pair's own rule, which is made from the one that applies to it now if it has none.
Id ensureBlendPair(Project& project, const std::string& from, const std::string& to);

/// The names that a field may refer to.
core::Names namesFor(const Project& project, core::Refers what);

} // namespace sightline::model
