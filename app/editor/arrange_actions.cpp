#include "app/editor/actions.h"
#include "model/project/objects.h"
#include "model/tools/arrange.h"
#include "model/tools/hero_size.h"
#include "views/widgets/controls.h"

#include <QInputDialog>
#include <QMenu>
#include <QToolBar>
#include <fmt/format.h>

namespace sightline::app {
namespace {

using namespace model;
using views::Workspace;

void askForHeroSize(Workspace& workspace, QWidget* parent) {
    bool isGiven = false;
    const double height =
        QInputDialog::getDouble(parent, "Size of Hero", "Height in metres. The character and the cameras follow:",
                                characterOf(workspace.project()).body.height, 0.4, 20, 2, &isGiven);
    if (isGiven) {
        workspace.document.edit("Resize hero", [&](Project& project) { resizeHero(project, height); });
    }
}

void addSnapping(Workspace& workspace, QMenu* menu, QToolBar* sceneBar) {
    Toolbox& tools = workspace.tools;
    const auto addSwitch = [&](bool& on, const Command& command) {
        sceneBar->addAction(addToggle(
            menu, command, tools.changed, [&on] { return on; },
            [&on, &tools] {
                on = !on;
                tools.changed.send();
            }));
    };
    const auto addStep = [&](double& step, const char* name, double least, double most, const char* unit) {
        auto* box = new views::NumberBox(least, most, unit, [&step](double value) { step = value; });
        box->setObjectName(name);
        box->setToolTip(QString("The %1").arg(name));
        box->setFixedWidth(56);
        box->display(step);
        tools.changed.listen(menu, [box, &step] { box->display(step); });
        sceneBar->addWidget(box);
    };
    addSwitch(
        tools.snapping.grid,
        {"Snap to &Grid", "grid-3x3", {"Shift+G"}, "Move and draw in steps. Ctrl reverses this while it is held."});
    addStep(tools.snapping.gridStep, "grid step", 0.001, 1000, "m");
    addSwitch(tools.snapping.angle,
              {"Snap &Angles", "compass", {"Shift+A"}, "Turn in steps. Ctrl reverses this while it is held."});
    addStep(tools.snapping.angleStep, "angle step", 0.1, 180, "°");
    addSwitch(tools.snapping.surface, {"Snap to &Surfaces",
                                       "magnet",
                                       {"Shift+S"},
                                       "Bring what is dragged level with the surface under the pointer."});
    addSwitch(tools.snapping.vertex, {"Snap to &Vertices",
                                      "node-plus",
                                      {"Shift+V"},
                                      "Bring what is dragged or drawn level with the vertex near the pointer."});
    menu->addSeparator();
    sceneBar->addSeparator();
    addSwitch(tools.localAxes,
              {"&Local Axes", "box", Qt::Key_X, "Move and turn along the object's own axes, and not the world's."});
}

} // namespace

void addArrangeActions(Workspace& workspace, QMenu* menu, QToolBar* sceneBar) {
    addSnapping(workspace, menu, sceneBar);
    QAction* drop = addCommand(
        menu,
        {"&Drop to the Ground", "box-arrow-in-down", {"Ctrl+End"}, "Set each selected object on the ground below it."},
        [&] {
            int adrift = 0;
            workspace.document.edit("Drop to the ground", [&](Project& project) {
                adrift =
                    dropToGround(project, workspace.display.movableSelection(), workspace.display.visibleGeometry());
            });
            if (adrift > 0) {
                workspace.messages.say(
                    fmt::format("Objects with no ground below them, left where they were: {}.", adrift));
            }
        });

    sceneBar->addAction(drop);
    QList<QAction*> aligns;
    const std::array texts{"Align &X", "Align Height (&Y)", "Align &Z"};
    for (int axis = 0; axis < 3; ++axis) {
        const Command command{texts.at(static_cast<std::size_t>(axis)),
                              "align-center",
                              {QString("Alt+Shift+") + QChar('X' + axis)},
                              "Line the selection up with the object that was selected last."};
        aligns << addCommand(menu, command, [&workspace, axis] {
            workspace.document.edit(
                "Align", [&](Project& project) { align(project, workspace.display.movableSelection(), axis); });
        });
    }
    menu->addSeparator();
    QAction* follow = addCommand(menu,
                                 {"&Follow the Level",
                                  "house",
                                  {},
                                  "Have the selection move with the buildings that it stands on, when the art does."},
                                 [&workspace] { workspace.commands.followNodes(); });
    addCommand(
        menu,
        {"Size of &Hero…", "", {}, "Make the character and the cameras that follow it bigger or smaller together."},
        [&workspace, menu] { askForHeroSize(workspace, menu->parentWidget()); });
    onSelection(workspace, menu, [=, &workspace] {
        const std::size_t count = workspace.display.movableSelection().size();
        drop->setEnabled(count > 0);
        follow->setEnabled(count > 0);
        for (QAction* action : aligns) {
            action->setEnabled(count > 1);
        }
    });
}

} // namespace sightline::app
