#include "app/editor/actions.h"
#include "model/scene/placement.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QInputDialog>
#include <QMenu>
#include <QToolBar>

namespace sightline::app {
namespace {

using namespace model;
using views::Workspace;

void addSides(Workspace& workspace, QMenu* menu, QToolBar* sceneBar) {
    const std::array<Command, 4> sides{{
        {"&Perspective", "", Qt::Key_5, "The ordinary view."},
        {"&Top", "", Qt::Key_7, "Straight down, with no perspective."},
        {"Fr&ont", "", Qt::Key_1, "Along -Z, with no perspective."},
        {"&Side", "", Qt::Key_3, "Along -X, with no perspective."},
    }};
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const auto side = static_cast<Navigator::Side>(index);
        QAction* action = addToggle(
            menu, sides.at(index), workspace.viewer.viewChanged,
            [&workspace, side] { return workspace.viewer.navigator.side() == side; },
            [&workspace, side] {
                workspace.viewer.fly(fixed::nothing);
                workspace.viewer.navigate([&](Navigator& view) { view.lookFrom(side); });
            });
        // In play the digits raise flags.
        workspace.play.toggled.listen(
            menu, [&workspace, action] { action->setEnabled(workspace.play.session() == nullptr); });
        sceneBar->addAction(action);
    }
}

void addCut(Workspace& workspace, QMenu* menu, QToolBar* sceneBar) {
    const Command command{"Height C&ut", "scissors", Qt::Key_Z,
                          "Take off all that is above head height at the selection, to edit indoors."};
    sceneBar->addAction(addToggle(
        menu, command, workspace.display.visibilityChanged,
        [&] { return workspace.display.visibility().cut.has_value(); },
        [&] {
            workspace.display.toggleCut();
            if (workspace.display.visibility().cut) {
                workspace.messages.say("Ctrl and the wheel move the cut up and down.");
            }
        }));
    auto* height = new views::NumberBox(-core::worldLimit, core::worldLimit, "m", [&](double value) {
        workspace.display.changeVisibility([&](Visibility& visibility) { visibility.cut = value; });
    });
    height->setObjectName("cut height");
    height->setToolTip("The height of the cut. Ctrl and the wheel change it in the viewport.");
    height->setFixedWidth(64);
    QAction* shown = sceneBar->addWidget(height);
    shown->setVisible(false);
    workspace.display.visibilityChanged.listen(height, [=, &workspace] {
        shown->setVisible(workspace.display.visibility().cut.has_value());
        height->display(tidy(workspace.display.visibility().cut.value_or(0)));
    });
}

void listBookmarks(Workspace& workspace, QMenu* menu) {
    menu->clear();
    addCommand(menu, {"&Bookmark This View…", "bookmark", {"Ctrl+B"}, "Keep the view and its height cut under a name."},
               [&workspace, menu] {
                   const QString proposal = QString("View %1").arg(workspace.viewer.bookmarks.size() + 1);
                   const std::string name = QInputDialog::getText(menu->parentWidget()->window(), "Bookmark",
                                                                  "Name:", QLineEdit::Normal, proposal)
                                                .trimmed()
                                                .toStdString();
                   if (!name.empty()) {
                       views::Bookmark* known = findNamed(workspace.viewer.bookmarks, name);
                       (known != nullptr ? *known : workspace.viewer.bookmarks.emplace_back()) =
                           views::Bookmark{name, workspace.viewer.navigator, workspace.display.visibility().cut};
                       workspace.viewer.bookmarksChanged.send();
                   }
               });
    auto* forgetting = new QMenu("&Forget", menu);
    int number = 0;
    for (const views::Bookmark& bookmark : workspace.viewer.bookmarks) {
        const QString text = views::literalText(views::toQt(bookmark.name));
        addCommand(menu, {text, "", ++number <= 9 ? QString("Ctrl+%1").arg(number) : "", "Go to this view."},
                   [&workspace, bookmark] {
                       workspace.viewer.fly(fixed::nothing);
                       workspace.viewer.navigate([&](Navigator& view) { view = bookmark.view; });
                       workspace.display.changeVisibility(
                           [&](Visibility& visibility) { visibility.cut = bookmark.cut; });
                   });
        forgetting->addAction(text, [&workspace, name = bookmark.name] {
            std::erase_if(workspace.viewer.bookmarks, [&](const views::Bookmark& each) { return each.name == name; });
            workspace.viewer.bookmarksChanged.send();
        });
    }
    menu->addMenu(forgetting)->setVisible(number > 0);
}

void addGuides(Workspace& workspace, QMenu* menu) {
    views::Guides& guides = workspace.display.guides;
    const auto add = [&](const Command& command, const std::function<bool()>& isOn, const std::function<void()>& set) {
        addToggle(menu, command, workspace.display.guidesChanged, isOn, [&workspace, set] {
            set();
            workspace.display.guidesChanged.send();
        });
    };
    for (const auto& [width, height] : {std::pair(4, 3), {16, 10}, {16, 9}, {21, 9}, {32, 9}}) {
        const double aspect = static_cast<double>(width) / height;
        add(
            {QString("Aspect %1:%2").arg(width).arg(height), "", {}, "Film for a screen of this shape."},
            [&guides, aspect] { return guides.aspect == aspect; }, [&guides, aspect] { guides.aspect = aspect; });
    }
    menu->addSeparator();
    add(
        {"&Thirds", "", {}, "Divide the picture in three each way."}, [&] { return guides.thirds; },
        [&] { guides.thirds = !guides.thirds; });
    add(
        {"&Safe Areas", "", {}, "Outline 93% of the picture for action, and 90% for titles."},
        [&] { return guides.safeAreas; }, [&] { guides.safeAreas = !guides.safeAreas; });
}

void addShadings(Workspace& workspace, QMenu* menu, QToolBar* toolBar) {
    const std::array<Command, 5> shadings{{
        {"Show &Materials", "", {"Alt+1"}, "Draw the level in its own colours and textures."},
        {"Show Ta&gs", "tags", {"Alt+2"}, "Colour the level by its tags."},
        {"Show What &Blocks the Camera",
         "camera-video-off",
         {"Alt+3"},
         "Colour the level by what the camera keeps clear of."},
        {"Show What Colli&des",
         "hexagon-half",
         {"Alt+4"},
         "Colour the level by which parts collide, and which are drawn."},
        {"Show a Plai&n Look",
         "",
         {"Alt+5"},
         "Draw the level in one light grey, as when its own materials are too dark."},
    }};
    for (std::size_t index = 0; index < shadings.size(); ++index) {
        const auto shading = static_cast<Shading>(index);
        QAction* action = addToggle(
            menu, shadings.at(index), workspace.display.shadingChanged,
            [&workspace, shading] { return workspace.display.shading() == shading; },
            [&workspace, shading] {
                const bool leaves = workspace.display.shading() == shading && !workspace.tools.tool().showsTags;
                workspace.display.setShading(leaves ? Shading::Materials : shading);
            });
        if (!shadings.at(index).icon.isEmpty()) {
            toolBar->addAction(action);
        }
    }
    addToggle(
        menu, {"Ambient &Occlusion", "", {}, "Darken corners and hollows, which shows depth at a small cost."},
        workspace.display.shadingChanged, [&workspace] { return workspace.display.shadesHollows; },
        [&workspace] {
            workspace.display.shadesHollows = !workspace.display.shadesHollows;
            workspace.display.shadingChanged.send();
        });
    views::Coverage& coverage = workspace.coverage;
    const Command command{"Co&verage Map", "layers-half", Qt::Key_M,
                          "Colour the walkable ground by the shot that wins there."};
    toolBar->addAction(addToggle(
        menu, command, coverage.changed, [&] { return coverage.isShown(); },
        [&] { coverage.setShown(!coverage.isShown()); }));
}

} // namespace

void addViewActions(Workspace& workspace, QMenu* menu, QToolBar* toolBar, QToolBar* sceneBar) {
    Document& document = workspace.document;
    QAction* frame = addCommand(
        menu, {"&Frame Selection", "fullscreen", Qt::Key_F, "Move the view to the selection, or to the spawn point."},
        [&] { workspace.viewer.frameSelection(); });
    addCommand(menu, {"Frame &Level", "map", Qt::Key_Home, "Stand back to see the whole level."},
               [&] { workspace.viewer.frame(fixed::level); });
    const Command flying{"Fly Selected &Camera", "joystick", Qt::Key_G,
                         "Look through the selected camera, and move it by moving the view."};
    QAction* fly = addToggle(
        menu, flying, workspace.viewer.viewChanged, [&] { return workspace.viewer.flown() != fixed::nothing; },
        [&] {
            workspace.tools.choose(moveTool);
            const bool isCamera = placedCamera(document.project(), document.selection()).has_value();
            if (!isCamera) {
                workspace.messages.say("Select a fixed or waiting camera to fly it.");
            }
            workspace.viewer.fly(workspace.viewer.flown() == fixed::nothing && isCamera ? document.selection()
                                                                                        : fixed::nothing);
        });
    toolBar->addActions({frame, fly});
    menu->addSeparator();
    addSides(workspace, menu, sceneBar);
    sceneBar->addSeparator();
    addCut(workspace, menu, sceneBar);

    QMenu* bookmarks = addMenuButton(menu, sceneBar, {"Boo&kmarks", "bookmark", {}, "Views to come back to."});
    // The action that changes the list is in it, and must have returned first.
    const auto relist = views::soon(bookmarks, 0, [&workspace, bookmarks] { listBookmarks(workspace, bookmarks); });
    workspace.viewer.bookmarksChanged.listen(frame, relist);
    document.opened.listen(frame, relist);
    sceneBar->addSeparator();
    menu->addSeparator();
    addShadings(workspace, menu, toolBar);
    addGuides(workspace,
              addMenuButton(menu, toolBar,
                            {"Gui&des", "aspect-ratio", {}, "The shape of the player's picture, and lines over it."}));
}

} // namespace sightline::app
