#pragma once

#include "views/workspace.h"

class QWidget;

/// The strips above the viewports. Each shows itself only while it has something to offer.
namespace sightline::views {

/// Asks for the scale and up axis of a level that is being imported.
QWidget* makeImportBar(Workspace& workspace);

/// Says that the character cannot start at the spawn point, and offers to move it.
QWidget* makeSpawnBar(Workspace& workspace);

/// Says that a level's file cannot be read, and offers to find one that is missing.
QWidget* makeLevelBar(Workspace& workspace);

/// Says that another program has changed the project, where that could not simply be taken up.
QWidget* makeConflictBar(Workspace& workspace);

/// Chooses the tag that the tag tool gives.
QWidget* makeTagBar(Workspace& workspace);

/// What a game would tell the camera: flags, enabled shots and the character.
QWidget* makePlayBar(Workspace& workspace);

} // namespace sightline::views
