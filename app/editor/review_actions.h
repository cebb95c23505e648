#pragma once

#include "app/editor/actions.h"
#include "app/editor/files.h"
#include "views/workspace/workspace.h"

namespace sightline::app {

/// Each returns the bar for the top of its panel.
QToolBar* addRecordingActions(views::Workspace& workspace, Files& files, QMenu* menu);
QToolBar* addAuditActions(views::Workspace& workspace, Files& files, QMenu* menu, QToolBar* toolBar,
                          QToolBar* timelineBar);

} // namespace sightline::app
