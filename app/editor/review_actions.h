#pragma once

#include "app/editor/actions.h"
#include "app/editor/files.h"
#include "model/film/recording_shelf.h"
#include "views/controllers/studio.h"
#include "views/workspace/workspace.h"

namespace sightline::app {

/// Each returns the bar for the top of its panel.
QToolBar* addRecordingActions(views::Workspace& workspace, Files& files, QMenu* menu);
QToolBar* addAuditActions(views::Workspace& workspace, Files& files, QMenu* menu, QToolBar* toolBar,
                          QToolBar* timelineBar);

void addVideoExport(views::Workspace& workspace, views::Studio& studio, Files& files, QMenu* menu,
                    QToolBar* timelineBar);
void addReviewExport(views::Workspace& workspace, views::Studio& studio, Files& files, QMenu* menu);

/// A project that has no file yet has its recordings among the user's own data.
model::RecordingShelf shelfOf(const views::Workspace& workspace, const Files& files);

} // namespace sightline::app
