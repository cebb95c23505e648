#pragma once

#include "model/document/document.h"
#include "model/tools/toolbox.h"
#include "views/controllers/auditor.h"
#include "views/controllers/checker.h"
#include "views/controllers/commands.h"
#include "views/controllers/display.h"
#include "views/controllers/level_loader.h"
#include "views/controllers/messages.h"
#include "views/controllers/play.h"
#include "views/controllers/review.h"
#include "views/controllers/studio.h"
#include "views/controllers/viewer.h"

class QWidget;
class QToolBar;

/// The dockable panels. Each shows and edits what it is given, and has nothing else to offer.
namespace sightline::views {

QWidget* makeOutliner(model::Document& document, Display& display, Viewer& viewer, Commands& commands);
QWidget* makePalette(model::Toolbox& tools, Viewer& viewer);
QWidget* makeInspector(model::Document& document, Checker& checker, Display& display, Viewer& viewer,
                       Commands& commands);
QWidget* makeCurvePanel(model::Document& document, Play& play, Commands& commands, Messages& messages);
QWidget* makeBlendPanel(model::Document& document, LevelLoader& level, Play& play, Viewer& viewer);
QWidget* makeSequencePanel(model::Document& document, Review& review, Viewer& viewer);
QWidget* makeUsesPanel(model::Document& document, Viewer& viewer);
QWidget* makeHistoryPanel(model::Document& document);
QWidget* makeStoryboard(model::Document& document, LevelLoader& level, Viewer& viewer, Studio& studio);

/// These two put a bar of their actions at the top.
QWidget* makeTimeline(model::Document& document, Play& play, Review& review, Auditor& auditor, QToolBar* bar);
QWidget* makeAuditPanel(model::Document& document, Play& play, Review& review, Auditor& auditor, Studio& studio,
                        Messages& messages, QToolBar* bar);
/// Its window title counts the problems.
QWidget* makeProblemList(model::Document& document, Checker& checker);

} // namespace sightline::views
