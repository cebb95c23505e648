#include "app/editor/actions.h"
#include "model/formats/files.h"
#include "model/project/edits.h"
#include "model/tools/palette.h"
#include "model/tools/picking.h"
#include "model/tools/presets.h"
#include "views/base/theme.h"
#include "views/panels/shot_gallery.h"
#include "views/widgets/dialogs.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace sightline::app {
namespace {

using namespace model;
using views::Workspace;

/// Places a camera where the viewport is, aimed at what is in the middle of it.
void addCameraHere(Workspace& workspace, const char* label,
                   const std::function<Id(Project&, const Viewpoint&, double)>& add) {
    if (workspace.viewer.viewpoint().flatHeight > 0) {
        workspace.messages.refuse("A camera needs a view with perspective. 5 returns to it.");
        return;
    }
    Viewpoint view = workspace.viewer.viewpoint();
    const auto seen = pickSurface(
        {workspace.project(), workspace.geometry(), {view, {2, 2}}, {}, workspace.display.visibility()}, {1, 1});
    std::string caution;
    if (seen && workspace.display.visibility().cut) {
        // What the cut takes off is still there for the camera.
        constexpr double room = 0.3;
        const dvec3 start = seen->position + core::limitLength(view.position - seen->position, 1);
        const Hit hit = workspace.geometry().world().sweep(toPlain(start), toPlain(view.position), room, {});
        if (hit.found) {
            constexpr double widest = 110;
            const double height = glm::distance(view.position, seen->position) * std::tan(glm::radians(view.fov / 2));
            view.position = start + core::limitLength(view.position - start, hit.distance);
            view.fov = std::min(std::round(2 * core::atanDegrees(height, glm::distance(view.position, seen->position))),
                                widest);
            caution = " It was brought in under what the height cut hides, and its lens widened to show as much.";
        }
    }
    if (const core::Zone* zone = findIn(workspace.project().rig.zones, workspace.document.selection());
        zone != nullptr && !zone->shot.empty()) {
        caution += " The zone keeps its shot, “" + zone->shot + "”.";
    }
    workspace.document.add(label, [&](Project& project) {
        return add(project, view, seen ? std::min(glm::distance(seen->position, view.position), 100.0) : 20);
    });
    const std::string name = locate(workspace.project(), workspace.document.selection()).label;
    workspace.messages.say("Placed “" + name + "” at this view. Move away to see it, or press G to fly it." + caution);
}

void addNewShot(Workspace& workspace, QWidget* window) {
    if (const std::optional<views::PresetChoice> choice = views::askForPreset(window, workspace.document)) {
        workspace.document.add("Add shot", [&](Project& project) {
            return addPresetShot(project, *choice->preset,
                                 {workspace.viewer.viewpoint(), choice->user, workspace.geometry()});
        });
    }
}

void addVolumes(Workspace& workspace, QMenu* menu) {
    const std::array<Command, 3> kinds{{
        {"&Blocking Volume", "bricks", Qt::Key_U, "Drag out a box that keeps the camera out."},
        {"&Clear Volume", "bricks", {"Shift+U"}, "Drag out a box in which nothing blocks the camera."},
        {"&Rooftop Volume", "bricks", {}, "Drag out a box in which the ground counts as a rooftop."},
    }};
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        addCommand(menu, kinds.at(index), [&workspace, index] {
            workspace.tools.volumeKind = static_cast<core::VolumeKind>(index);
            workspace.tools.choose(volumeTool);
        });
    }
}

} // namespace

void addCreateActions(Workspace& workspace, QMenu* menu, QToolBar* toolBar) {
    Document& document = workspace.document;
    toolBar->addAction(addTool(workspace, menu, boxZoneTool));
    toolBar->addAction(addTool(workspace, menu, sphereZoneTool));
    toolBar->addAction(addTool(workspace, menu, prismZoneTool));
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
    const Command newShot{
        "&New Shot…", "bullseye", {"Shift+N"}, "Choose a finished camera, for a zone or the whole level."};
    toolBar->addAction(addCommand(menu, newShot, [&, toolBar] { addNewShot(workspace, toolBar->window()); }));
    addShotCommands(workspace, menu, false);
    addCommand(menu, {"&Cue", "flag", {}, "Have a flag that the game raises ask for a shot."},
               [&] { document.add("Add cue", addCue); });
    menu->addSeparator();
    toolBar->addSeparator();
    toolBar->addAction(addTool(workspace, menu, blockTool));
    addVolumes(workspace, addMenuButton(menu, toolBar, commandOf(volumeTool.entry)));
    QMenu* shapes = menu->addMenu("From the Pal&ette");
    for (std::size_t index = 0; index < palette().size(); ++index) {
        const Stamp& stamp = palette()[index];
        addCommand(shapes, {stamp.label, stamp.icon, {}, stamp.help}, [&workspace, index] {
            workspace.tools.stamp = index;
            workspace.tools.choose(blockTool);
        });
    }
    toolBar->addAction(addTool(workspace, menu, tagTool));
    addCommand(menu, {"Tag &Rule", "tags", {}, "Tag the level's parts by their node or material names."}, [&] {
        document.add("Add tag rule", [](Project& project) { return addTagRule(project, {0, "name*", {}, {}, {}}); });
    });
    addCommand(menu, {"C&haracter", "controller", {}, "Add a character to switch to in play."},
               [&] { document.add("Add character", addCharacter); });
    toolBar->addAction(addTool(workspace, menu, spawnTool));
    addTool(workspace, menu, namedSpawnTool);
    addCommand(menu, {"Level File…", "layers", {}, "Add a file to the level, to be drawn, to collide, or both."},
               [&, toolBar] {
                   const std::filesystem::path& folder = workspace.project().folder;
                   if (const std::filesystem::path chosen = views::askForLevel(toolBar, folder); !chosen.empty()) {
                       workspace.levelImport.addFile(chosen);
                   }
               });
}

} // namespace sightline::app
