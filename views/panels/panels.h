#pragma once

#include "views/studio.h"
#include "views/workspace.h"

class QWidget;
class QToolBar;

/// The dockable panels. Each shows the workspace and edits its document, and has nothing else to offer.
namespace sightline::views {

QWidget* makeOutliner(Workspace& workspace);
QWidget* makePalette(Workspace& workspace);
QWidget* makeInspector(Workspace& workspace);
QWidget* makeSpanPanel(Workspace& workspace);
QWidget* makeBlendPanel(Workspace& workspace);
QWidget* makeSequencePanel(Workspace& workspace);
QWidget* makeUsesPanel(Workspace& workspace);
QWidget* makeHistoryPanel(Workspace& workspace);
QWidget* makeStoryboard(Workspace& workspace, Studio& studio);

/// These two put a bar of their actions at the top.
QWidget* makeTimeline(Workspace& workspace, QToolBar* bar);
QWidget* makeAuditPanel(Workspace& workspace, QToolBar* bar);
/// Its window title counts the problems.
QWidget* makeProblemList(Workspace& workspace);

} // namespace sightline::views
