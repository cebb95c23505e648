#pragma once

#include "views/workspace.h"

#include <QKeySequence>

class QAction;
class QMenu;
class QToolBar;
class QWidget;

/// Each feature registers its own actions. They act on the workspace, and never through the window.
namespace sightline::app {

struct Command {
    QString text;
    QString icon;
    QKeySequence shortcut;
    QString help;
};

QAction* addCommand(QMenu* menu, const Command& command, const std::function<void()>& run);

/// Returns the actions that suit a context menu of the selection.
QList<QAction*> addEditActions(views::Workspace& workspace, QMenu* menu, QToolBar* toolBar);

void addCreateActions(views::Workspace& workspace, QMenu* menu, QToolBar* toolBar);
void addViewActions(views::Workspace& workspace, QMenu* menu, QToolBar* toolBar);
void addHelpActions(QMenu* menu, QWidget* window);

} // namespace sightline::app
