#pragma once

#include "model/document/document.h"
#include "views/controllers/viewer.h"
#include "views/workspace/workspace.h"

#include <QKeySequence>

class QAction;
class QMenu;
class QMenuBar;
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

Command commandOf(const model::MenuEntry& entry);

QAction* addCommand(QMenu* menu, const Command& command, const std::function<void()>& run);

/// A command that is ticked while `isOn`, which is asked again whenever `changed` is sent.
QAction* addToggle(QMenu* menu, const Command& command, model::Notifier& changed, const std::function<bool()>& isOn,
                   const std::function<void()>& run);

QAction* addTool(views::Workspace& workspace, QMenu* menu, const model::Tool& tool);

/// One command for each kind of shot that the Add menu, or else the Cinema menu, offers.
void addShotCommands(views::Workspace& workspace, QMenu* menu, bool cinematic);

/// A submenu that also drops down from a button.
QMenu* addMenuButton(QMenu* menu, QToolBar* toolBar, const Command& command);

/// Calls `update` when the selection changes, or what is selected may have.
void onSelection(views::Workspace& workspace, const QObject* owner, const std::function<void()>& update);

/// Returns the actions that suit a context menu of the selection.
QList<QAction*> addEditActions(views::Workspace& workspace, QMenu* menu, QToolBar* toolBar);
void addArrangeActions(views::Workspace& workspace, QMenu* menu, QToolBar* sceneBar);
void addCreateActions(views::Workspace& workspace, QMenu* menu, QToolBar* toolBar);
void addCinemaActions(views::Workspace& workspace, QMenu* menu, QToolBar* toolBar);
void addViewActions(views::Workspace& workspace, QMenu* menu, QToolBar* toolBar, QToolBar* sceneBar);
void addHelpActions(QMenu* menu, QWidget* window);

/// Adds the command that searches the menus, the project's objects and the inspector's fields.
void addCommandPalette(model::Document& document, views::Viewer& viewer, views::Commands& commands, QMenu* menu,
                       QMenuBar* menuBar);

/// A slim bar, for the top of a view or a panel.
QToolBar* makeSlimBar();

} // namespace sightline::app
