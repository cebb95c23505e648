#pragma once

#include "model/document/document.h"
#include "model/tools/toolbox.h"
#include "views/controllers/disk_watcher.h"
#include "views/controllers/level_import.h"
#include "views/controllers/level_loader.h"
#include "views/controllers/live_link.h"
#include "views/controllers/play.h"
#include "views/controllers/viewer.h"

class QWidget;

/// The strips above the viewports. Each shows itself only while it has something to offer.
namespace sightline::views {

/// Asks for the scale and up axis of a level that is being imported.
QWidget* makeImportBar(model::Document& document, LevelLoader& level, LevelImport& levelImport, Viewer& viewer);

/// Says that the character cannot start at the spawn point, and offers to move it.
QWidget* makeSpawnBar(model::Document& document, LevelLoader& level, Play& play, LevelImport& levelImport,
                      Viewer& viewer);

/// Says that a level's file cannot be read, and offers to find one that is missing.
QWidget* makeLevelBar(model::Document& document, LevelLoader& level, LevelImport& levelImport);

/// Says that another program has changed the project, where that could not simply be taken up.
QWidget* makeConflictBar(DiskWatcher& disk);

/// Says that a game is linked, and whether it has the latest edit.
QWidget* makeLinkBar(LiveLink& link, Review& review);

/// Chooses the tag that the tag tool gives.
QWidget* makeTagBar(model::Document& document, model::Toolbox& tools);

/// What a game would tell the camera: enabled shots and the character.
QWidget* makePlayBar(model::Document& document, Play& play);

/// A switch for each flag, in as many rows as they need.
QWidget* makeFlagBar(model::Document& document, Play& play);

/// A slider for each parameter that a driver follows.
QWidget* makeParameterBar(model::Document& document, Play& play);

} // namespace sightline::views
