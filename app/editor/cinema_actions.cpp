#include "app/editor/actions.h"
#include "model/level/shapes.h"
#include "model/project/edits.h"
#include "model/scene/placement.h"
#include "model/tools/cinema_edits.h"
#include "model/tools/propose_cameras.h"
#include "model/tools/rail_edits.h"

#include <QMenu>
#include <QToolBar>
#include <fmt/format.h>

namespace sightline::app {
namespace {

using namespace model;
using views::Workspace;

void propose(Workspace& workspace, views::Background& job) {
    if (core::hasErrors(workspace.document.problems())) {
        workspace.messages.refuse("The project has errors, so no camera can be tried. They are listed under Problems.");
        return;
    }
    const core::Zone zone = *findIn(workspace.project().rig.zones, workspace.document.selection());
    workspace.messages.say("Looking for cameras that see all of “" + zone.name + "”, and auditing them…");
    job.start([&workspace, id = zone.id, project = workspace.project(),
               geometry = workspace.level.geometry()](const std::atomic<bool>& cancelled) -> views::Background::Finish {
        return [&workspace,
                proposal = proposeCameras(project, geometry, id, [&](AuditStage, double) { return !cancelled; })] {
            if (!proposal) {
                workspace.messages.refuse("No character can reach any ground in that zone.");
                return;
            }
            workspace.document.add("Propose cameras", proposal->add);
            workspace.messages.say(fmt::format("The zone now asks for {}. An audit finds {} and {} with them.",
                                               counted(proposal->cameras, "new camera"),
                                               counted(proposal->errors, "error"),
                                               counted(proposal->warnings, "warning")));
        };
    });
}

void addRailFromRecording(Workspace& workspace) {
    const views::Review& review = workspace.review;
    if (review.film() == nullptr || !review.loop()) {
        workspace.messages.refuse("First mark a stretch of the timeline, by dragging with Shift.");
        return;
    }
    Ids added;
    workspace.document.edit("Add rail", [&](Project& project) {
        added = addRailFromFilm(project, *review.film(), review.film()->momentAt(review.loop()->first),
                                review.film()->momentAt(review.loop()->second));
    });
    if (added.empty()) {
        workspace.messages.refuse("The camera hardly moves within any one shot of that stretch.");
    } else {
        workspace.document.select(added.back());
    }
}

void dropKeyAtView(Workspace& workspace) {
    const Viewpoint view = workspace.viewer.viewpoint();
    if (view.flatHeight > 0) {
        workspace.messages.refuse("A key needs a view with perspective. 5 returns to it.");
        return;
    }
    const std::optional<SurfacePoint> seen = workspace.geometry().cast({view.position, view.rotation * -unitZ}, 100);
    workspace.document.add("Drop key", [&](Project& project) {
        return dropRailKey(project, workspace.document.selection(), view, seen ? seen->distance : 100);
    });
    const core::Shot& shot = *findIn(workspace.project().rig.shots, workspace.document.selection());
    workspace.messages.say(fmt::format("“{}” has its key {}. Fly on and drop the next, or press Shift+F5 to watch it.",
                                       shot.name, shot.rail.keys.size()));
}

void addImports(Workspace& workspace, QMenu* menu) {
    for (const bool waiting : {false, true}) {
        const Command command{waiting ? "Level's Cameras as &Waiting" : "Level's Cameras as Fi&xed",
                              "",
                              {},
                              "Add the cameras that are in the level's glTF file."};
        addCommand(menu, command, [&workspace, waiting] {
            workspace.document.addSeveral("Import cameras", [&](Project& project) {
                return addLevelCameras(project, workspace.geometry(), waiting);
            });
            if (workspace.document.selectedIds().empty()) {
                workspace.messages.refuse("The level's file has no cameras with perspective.");
            }
        });
    }
}

} // namespace

void addCinemaActions(Workspace& workspace, QMenu* menu, QToolBar* toolBar) {
    Document& document = workspace.document;
    const auto job = std::make_shared<views::Background>();
    document.opened.listen(menu, [weak = std::weak_ptr(job)] {
        if (const auto running = weak.lock()) {
            running->cancel();
        }
    });

    toolBar->addAction(addTool(workspace, menu, railTool));
    addCommand(menu,
               {"Drop &Key at View",
                "pin-angle",
                {"Shift+K"},
                "Have the selected timed rail fly on to this view, or begin one here."},
               [&] { dropKeyAtView(workspace); });
    addCommand(menu, {"Rail and &Zone from Recording", "", {}, "Follow the camera's path over the timeline's loop."},
               [&] { addRailFromRecording(workspace); });
    addShotCommands(workspace, menu, true);
    QAction* proposal = addCommand(menu,
                                   {"&Propose Cameras for Zone",
                                    "magic",
                                    {},
                                    "Add a few fixed cameras that together see all of the selected zone's ground."},
                                   [&workspace, job] { propose(workspace, *job); });
    menu->addSeparator();
    toolBar->addAction(addTool(workspace, menu, anchorTool));
    addCommand(menu,
               {"Keep A&nchors in View", "", {}, "Have the selected shot frame the selected anchors with the player."},
               [&] {
                   Id framer = fixed::nothing;
                   document.edit("Frame group",
                                 [&](Project& project) { framer = frameAnchors(project, document.selectedIds()); });
                   if (framer == fixed::nothing) {
                       workspace.messages.refuse("Select some anchors, and a shot that aims at the player.");
                   } else {
                       document.select(framer);
                       workspace.messages.say("The shot now keeps those anchors in view. Its Group settings say how.");
                   }
               });
    QAction* confine = addCommand(
        menu, {"&Confiner", "bounding-box", {}, "Draw a shape that the selected orbit or rail shot stays in."},
        [&] { workspace.tools.chooseConfiner(document.selection()); });
    QAction* preview = addCommand(
        menu, {"Pre&view Shot", "play-circle", {"Shift+F5"}, "Run the selected shot in the timeline, on a short walk."},
        [&] { workspace.viewer.previewShot(false); });
    menu->addSeparator();
    addImports(workspace, menu);

    const auto update = [=, &document] {
        const core::Shot* shot = findIn(document.project().rig.shots, document.selection());
        const core::Zone* zone = findIn(document.project().rig.zones, document.selection());
        proposal->setEnabled(zone != nullptr && hasShape(*zone));
        preview->setEnabled(shot != nullptr);
        confine->setEnabled(shot != nullptr && !isShared(shot->id) && slotAt(core::objectOf(*shot), "confiner"));
    };
    onSelection(workspace, menu, update);
    QObject::connect(menu, &QMenu::aboutToShow, menu, update);
}

} // namespace sightline::app
