#pragma once

#include "kinds/kinds.h"
#include "model/base/viewpoint.h"
#include "model/project/objects.h"
#include "model/project/references.h"

/// Changes that keep a project's names and references in step. Those that add something return its id.
namespace sightline::model {

/// A project with the default rig, and no level or blockout.
Project newProject();

/// A new project with a floor to stand on.
Project emptyProject();

/// Why an object cannot take this name, or empty.
std::string nameFault(const Project& project, Id id, const std::string& name);

/// Also updates whatever names the object. `touched`, from `touchedByRename`, spares it the search.
void rename(Project& project, Id id, const std::string& name, const Ids& touched = {});

/// Zones stop asking for a removed shot or span, and its cues and blend rules go with it.
void remove(Project& project, Id id);

/// The name itself if no object of that kind has it. Otherwise "gate 2" gives the first free of "gate 1", "gate 2"...
std::string freeName(const Project& project, Kind kind, const std::string& name);

/// Names the default shot, so that it stays the default when another shot comes before it.
void keepDefaultShot(Project& project);

/// If `zone` is a zone that has no shot yet, it asks for the new one.
Id addShot(Project& project, const core::ShotType& type, Id zone = fixed::nothing);
/// As the menus add one. It holds the selected shots, or else the default shot, if it is of a kind that holds any.
Id addChosenShot(Project& project, const core::ShotType& type, const Ids& selection, const Viewpoint& view = {});
Id addFixedCamera(Project& project, const Viewpoint& view, double focusDistance, Id zone = fixed::nothing);

/// If `user` is a zone that has no span yet, or an orbit shot, it takes the new one.
Id addSpan(Project& project, Id user = fixed::nothing);

Id addWaitingCamera(Project& project, const Viewpoint& view, double focusDistance);
Id addZone(Project& project, core::Zone zone);
Id addVolume(Project& project, core::Volume volume);
Id addAnchor(Project& project, const dvec3& position, const dquat& rotation);
Id addNamedSpawn(Project& project, const Spawn& place);

/// It follows the level's scale and axis, unless it declares others than the level's first file does.
Id addExtraFile(Project& project, std::string file, const std::optional<Placing>& declared = {},
                const std::optional<Placing>& declaredByFirst = {});
Id addBlock(Project& project, Block block);
Id addTagRule(Project& project, TagRule rule);
Id addCharacter(Project& project);
Id addCue(Project& project);

/// The pair's own rule, which is made from the one that applies to it now if it has none.
Id ensureBlendPair(Project& project, const std::string& from, const std::string& to);

/// Sets the folder of those objects that can have one.
void fileIn(Project& project, const Ids& ids, const std::string& folder);
void renameFolder(Project& project, const std::string& from, const std::string& to);

} // namespace sightline::model
