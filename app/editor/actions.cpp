#include "app/editor/actions.h"

#include "model/document/edits.h"
#include "model/scene/placement.h"
#include "model/tools/palette.h"
#include "views/theme.h"
#include "views/widgets/controls.h"

#include <QMenu>
#include <QMessageBox>
#include <QToolBar>

namespace sightline::app {
namespace {

using namespace model;
using views::Workspace;

void addTool(Workspace& workspace, QMenu* menu, QToolBar* toolBar, Tool tool, const Command& command) {
    QAction* action = addCommand(menu, command, [&workspace, tool] {
        workspace.fly(fixed::nothing);
        workspace.tools.choose(tool);
    });
    action->setCheckable(true);
    action->setChecked(workspace.tools.tool() == tool);
    toolBar->addAction(action);
    workspace.tools.changed.listen([&workspace, action, tool] { action->setChecked(workspace.tools.tool() == tool); });
}

void onSelection(Workspace& workspace, const std::function<void()>& update) {
    workspace.document.changed.listen(update);
    workspace.document.selected.listen(update);
}

/// Places a camera where the viewport is, aimed at what is in the middle of it.
void addCameraHere(Workspace& workspace, const char* label,
                   const std::function<Id(Project&, const Viewpoint&, double)>& add) {
    const Viewpoint view = workspace.viewpoint();
    const auto seen = workspace.geometry().cast({view.position, view.rotation * -unitZ}, 100);
    workspace.document.add(label, [&](Project& project) { return add(project, view, seen ? seen->distance : 20); });
    const std::string name = locate(workspace.project(), workspace.document.selection()).label;
    workspace.say("Placed “" + name + "” at this view. Move away to see it, or press G to fly it.");
}

} // namespace

QAction* addCommand(QMenu* menu, const Command& command, const std::function<void()>& run) {
    QAction* action = menu->addAction(command.text, [run] {
        views::finishTyping();
        run();
    });
    if (!command.icon.isEmpty()) {
        action->setIcon(views::icon(command.icon));
    }
    action->setShortcut(command.shortcut);
    action->setStatusTip(command.help);
    const QString key =
        command.shortcut.isEmpty() ? "" : " (" + command.shortcut.toString(QKeySequence::NativeText) + ")";
    action->setToolTip(views::plainTip(action->iconText() + key + "\n" + command.help));
    return action;
}

QList<QAction*> addEditActions(Workspace& workspace, QMenu* menu, QToolBar* toolBar) {
    Document& document = workspace.document;
    QAction* undo =
        addCommand(menu, {"&Undo", "arrow-counterclockwise", QKeySequence::Undo, "Take back the last edit."},
                   [&] { document.undo(); });
    QAction* redo = addCommand(menu, {"&Redo", "arrow-clockwise", {"Ctrl+Shift+Z"}, "Make that edit again."},
                               [&] { document.redo(); });
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    toolBar->addActions({undo, redo});
    menu->addSeparator();
    QAction* rename = addCommand(menu, {"Re&name", "", Qt::Key_F2, "Rename the selection, and whatever names it."},
                                 [&] { workspace.renameAsked.send(); });
    QAction* copy = addCommand(menu, {"&Duplicate", "files", {"Ctrl+D"}, "Make a copy of the selection."}, [&] {
        document.add("Duplicate", [&](Project& project) { return duplicate(project, document.selection()); });
    });
    QAction* erase = addCommand(menu, {"De&lete", "trash", Qt::Key_Delete, "Remove the selection."},
                                [&] { workspace.removeSelection(); });
    menu->addSeparator();
    toolBar->addSeparator();
    addTool(workspace, menu, toolBar, Tool::Move, {"&Move", "arrows-move", Qt::Key_W, "Select and move."});
    addTool(workspace, menu, toolBar, Tool::Turn, {"&Turn", "arrow-repeat", Qt::Key_E, "Select and turn."});
    addTool(workspace, menu, toolBar, Tool::Resize,
            {"Re&size", "arrows-angle-expand", Qt::Key_R, "Select, and drag faces, corners and ranges."});
    onSelection(workspace, [=, &document] {
        const Kind kind = locate(document.project(), document.selection()).kind;
        undo->setEnabled(!document.undoLabel().empty());
        redo->setEnabled(!document.redoLabel().empty());
        undo->setText("&Undo " + views::toQt(core::lowerCase(document.undoLabel())));
        redo->setText("&Redo " + views::toQt(core::lowerCase(document.redoLabel())));
        rename->setEnabled(canDuplicate(kind) && kind != Kind::Cue && kind != Kind::TagRule);
        copy->setEnabled(canDuplicate(kind));
        erase->setEnabled(kind >= Kind::Block);
    });
    return {rename, copy, erase};
}

void addCreateActions(Workspace& workspace, QMenu* menu, QToolBar* toolBar) {
    Document& document = workspace.document;
    addTool(workspace, menu, toolBar, Tool::BoxZone,
            {"&Box Zone", "bounding-box", Qt::Key_B, "Drag out a zone on the ground."});
    addTool(workspace, menu, toolBar, Tool::SphereZone,
            {"&Sphere Zone", "circle", Qt::Key_O, "Drag out a round zone from its centre."});
    addTool(workspace, menu, toolBar, Tool::PrismZone,
            {"&Prism Zone", "pentagon", Qt::Key_P, "Click out a zone's corners on the ground."});
    menu->addSeparator();
    toolBar->addSeparator();
    const Command fixedCamera{"&Fixed Camera from View", "camera-video", Qt::Key_C,
                              "Place a fixed shot at this view. A selected zone with no shot takes it."};
    toolBar->addAction(addCommand(menu, fixedCamera, [&] {
        addCameraHere(workspace, "Add fixed camera", [&](Project& project, const Viewpoint& view, double distance) {
            return addFixedCamera(project, view, distance, document.selection());
        });
    }));
    const Command waitingCamera{"&Waiting Camera from View", "hourglass-split", Qt::Key_V,
                                "Place a camera at this view, to cut to while the player is idle."};
    toolBar->addAction(
        addCommand(menu, waitingCamera, [&] { addCameraHere(workspace, "Add waiting camera", addWaitingCamera); }));
    const Command span{"&Vertical Span", "bezier2", Qt::Key_N,
                       "Add a curve of pitch limits and speed. A selected zone or orbit shot takes it."};
    toolBar->addAction(addCommand(menu, span, [&] {
        document.add("Add span", [&](Project& project) { return addSpan(project, document.selection()); });
    }));
    const auto shotAdder = [&document](core::ShotKind kind) {
        return [&document, kind] {
            document.add("Add shot", [&](Project& project) { return addShot(project, kind, document.selection()); });
        };
    };
    addCommand(menu, {"&Orbit Shot", "bullseye", {}, "Add a third-person shot. A selected zone with no shot takes it."},
               shotAdder(core::ShotKind::Orbit));
    addCommand(menu,
               {"F&irst-Person Shot", "eye", {}, "Add a first-person shot. A selected zone with no shot takes it."},
               shotAdder(core::ShotKind::FirstPerson));
    addCommand(menu, {"&Cue", "flag", {}, "Have a flag that the game raises ask for a shot."},
               [&] { document.add("Add cue", addCue); });
    menu->addSeparator();
    toolBar->addSeparator();
    addTool(workspace, menu, toolBar, Tool::Block,
            {"B&lockout Shape", "box", Qt::Key_K, "Place the shape that was last chosen from the palette."});
    QMenu* shapes = menu->addMenu("From the Pal&ette");
    for (std::size_t index = 0; index < palette().size(); ++index) {
        const Stamp& stamp = palette()[index];
        addCommand(shapes, {stamp.label, stamp.icon, {}, stamp.help},
                   [&workspace, index] { workspace.tools.chooseStamp(index); });
    }
    addTool(workspace, menu, toolBar, Tool::Tag,
            {"&Tag Parts", "tag", Qt::Key_L, "Click parts of the level to tag them."});
    addCommand(menu, {"Tag &Rule", "tags", {}, "Tag the level's parts by their node or material names."}, [&] {
        document.add("Add tag rule", [](Project& project) { return addTagRule(project, {0, "name*", {}, {}, {}}); });
    });
    addCommand(menu, {"C&haracter", "controller", {}, "Add a character to switch to in play."},
               [&] { document.add("Add character", addCharacter); });
    addTool(workspace, menu, toolBar, Tool::Spawn, {"Spaw&n Point", "person", Qt::Key_J, "Click where play starts."});
}

void addViewActions(Workspace& workspace, QMenu* menu, QToolBar* toolBar) {
    Document& document = workspace.document;
    QAction* frame = addCommand(
        menu, {"&Frame Selection", "fullscreen", Qt::Key_F, "Move the view to the selection, or to the spawn point."},
        [&] { workspace.frame(document.selection() != fixed::nothing ? document.selection() : fixed::spawn); });
    addCommand(menu, {"Frame &Level", "map", Qt::Key_Home, "Stand back to see the whole level."},
               [&] { workspace.frame(fixed::level); });
    QAction* fly =
        addCommand(menu,
                   {"Fly Selected &Camera", "joystick", Qt::Key_G,
                    "Look through the selected camera, and move it by moving the view."},
                   [&] {
                       workspace.tools.choose(Tool::Move);
                       workspace.fly(workspace.flown() == fixed::nothing ? document.selection() : fixed::nothing);
                   });
    fly->setCheckable(true);
    toolBar->addActions({frame, fly});
    workspace.viewChanged.listen([fly, &workspace] { fly->setChecked(workspace.flown() != fixed::nothing); });
    onSelection(workspace, [fly, &document] {
        fly->setEnabled(placedCamera(document.project(), document.selection()).has_value());
    });

    menu->addSeparator();
    const std::array<Command, 3> shadings{{
        {"Show &Materials", "", {"Alt+1"}, "Draw the level in its own colours and textures."},
        {"Show &Tags", "tags", {"Alt+2"}, "Colour the level by its tags."},
        {"Show What &Blocks the Camera",
         "camera-video-off",
         {"Alt+3"},
         "Colour the level by what the camera keeps clear of."},
    }};
    for (std::size_t index = 0; index < shadings.size(); ++index) {
        const auto shading = static_cast<Shading>(index);
        QAction* action = addCommand(menu, shadings.at(index), [&workspace, shading] {
            workspace.setShading(workspace.shading() == shading ? Shading::Materials : shading);
        });
        action->setCheckable(true);
        action->setChecked(workspace.shading() == shading);
        workspace.shadingChanged.listen([=, &workspace] { action->setChecked(workspace.shading() == shading); });
        if (shading != Shading::Materials) {
            toolBar->addAction(action);
        }
    }
}

void addHelpActions(QMenu* menu, QWidget* window) {
    addCommand(menu, {"&Controls", "", Qt::Key_F1, "List the mouse and keys."}, [window] {
        QMessageBox::about(
            window, "Controls",
            "<h3>Viewport</h3><table cellspacing=4>"
            "<tr><td>Right-drag<td>Look. With W A S D Q E, fly. Shift is faster, and the wheel sets the speed"
            "<tr><td>Middle-drag, or Alt and left-drag<td>Orbit. With Shift, pan"
            "<tr><td>Wheel<td>Move in and out"
            "<tr><td>Ctrl while dragging<td>Snap"
            "<tr><td>Esc<td>Cancel</table>"
            "<h3>Play</h3><table cellspacing=4>"
            "<tr><td>H<td>Show or hide the card of the character's keys and buttons"
            "<tr><td>Tab<td>Next character"
            "<tr><td>1 to 9, T<td>Toggle a flag, skip the wait"
            "<tr><td>Esc<td>Free the mouse, and then stop</table>");
    });
    addCommand(menu, {"&About Sightline", "", {}, "Show the version."}, [window] {
        QMessageBox::about(window, "About Sightline",
                           "Sightline " SIGHTLINE_VERSION
                           "\nAn editor for game cameras.\n\nIcons: Bootstrap Icons (MIT licence).");
    });
}

} // namespace sightline::app
