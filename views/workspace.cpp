#include "views/workspace.h"

#include "model/document/edits.h"
#include "model/level/spawn_finder.h"
#include "model/scene/placement.h"

namespace sightline::views {

using namespace model;

/// How far round from behind the subject the view from outside stands.
constexpr double outsideAngle = 50;

Workspace::Workspace() {
    document.opened.listen([this] {
        flown_ = fixed::nothing;
        importing_ = false;
        scrub.reset();
        cursor.reset();
        awaitsFirstView_ = true;
        if (!level.isLoading()) {
            levelLoaded();
        }
    });
    document.changed.listen([this] { followDocument(); });
    document.selected.listen([this] { fly(fixed::nothing); });
    level.finished.listen([this] { levelLoaded(); });
    play.ticked.listen([this] { followPlay(); });
    play.toggled.listen([this] {
        fly(fixed::nothing);
        scrub.reset();
        followDistance_.reset();
        if (play.session() == nullptr) {
            navigator = beforePlay_;
        } else {
            constexpr double outsideDistance = 14;
            beforePlay_ = navigator;
            followDistance_ = outsideDistance;
            navigator.watchFromBehind(subject(), outsideDistance, outsideAngle, geometry());
        }
        viewChanged.send();
    });
}

Spawn Workspace::subject() {
    if (const Session* session = play.session()) {
        return {session->figure().feet, toGlm(session->frame().moveForward)};
    }
    return scrub ? scrub->rehearsal.subject : project().spawn;
}

Viewpoint Workspace::viewpoint() const {
    return scrub && scrub->moment ? scrub->rehearsal.moments.at(*scrub->moment).view : navigator.viewpoint();
}

void Workspace::navigate(const std::function<void(Navigator&)>& move, bool keepsFollowing) {
    if (scrub) {
        scrub->moment.reset();
    }
    const double distanceBefore = navigator.focusDistance();
    move(navigator);
    if (followDistance_ && !keepsFollowing) {
        followDistance_.reset();
    } else if (followDistance_ && navigator.focusDistance() != distanceBefore) {
        followDistance_ = navigator.focusDistance();
    }
    if (flown_ != fixed::nothing) {
        const auto aim = [&](Project& edited) {
            aimCamera(edited, flown_, navigator.viewpoint().position, navigator.focus());
        };
        steering_ = true;
        document.edit("Fly camera", aim, "fly");
        steering_ = false;
    }
    viewChanged.send();
}

void Workspace::frame(Id id) {
    fly(fixed::nothing);
    const Bounds bounds = boundsOf(project(), id, geometry());
    navigate([&](Navigator& view) { view.frame(bounds); });
    // Indoors, standing back far enough would put the view behind a wall.
    if (!bounds.empty() && id != fixed::level && findIn(project().blockout, id) == nullptr) {
        Navigator inside = navigator;
        inside.watch(bounds.center(), navigator.focusDistance(), geometry());
        navigator = inside.focusDistance() > navigator.focusDistance() / 4 ? inside : navigator;
    }
}

void Workspace::fly(Id camera) {
    if (camera == flown_) {
        return;
    }
    if (flown_ != fixed::nothing) {
        navigator = beforeFlying_;
    }
    beforeFlying_ = navigator;
    followDistance_.reset();
    scrub.reset();
    flown_ = camera;
    followDocument();
    viewChanged.send();
}

/// Keeps the view on a flown camera when something else moves it, such as undo.
void Workspace::followDocument() {
    if (flown_ == fixed::nothing || steering_) {
        return;
    }
    if (const std::optional<PlacedCamera> camera = placedCamera(project(), flown_)) {
        navigator.standAt(camera->view, glm::distance(camera->view.position, camera->lookAt));
    } else {
        fly(fixed::nothing);
    }
}

void Workspace::followPlay() {
    if (!followDistance_) {
        return;
    }
    navigator.watch(subject().position + unitY * 1.4, *followDistance_, geometry());
    // A view that a wall has pushed in shows nothing of the camera, so it cuts to an angle with far more room.
    if (navigator.focusDistance() < *followDistance_ / 3) {
        Navigator roomier = navigator;
        roomier.watchFromBehind(subject(), *followDistance_, outsideAngle, geometry());
        navigator = roomier.focusDistance() > 2 * navigator.focusDistance() ? roomier : navigator;
    }
}

void Workspace::importLevel(const std::filesystem::path& path) {
    Project imported = newProject();
    imported.folder = absolute(path).parent_path();
    imported.level.file = path.filename().string();
    document.open(imported, {});
    importing_ = true;
    viewChanged.send();
}

void Workspace::confirmImport() {
    importing_ = false;
    document.markModified();
    document.select(fixed::nothing);
    viewChanged.send();
}

void Workspace::levelLoaded() {
    if (importing_ && level.loaded().mesh) {
        const std::optional<Spawn> found = findSpawn(geometry());
        const Bounds& busy = geometry().busyBounds();
        const Spawn onTop{tidy(dvec3(busy.center().x, busy.max.y, busy.center().z))};
        foundSpawn_ = found.has_value();
        document.edit(Workspace::importLabel, [&](Project& edited) { edited.spawn = found.value_or(onTop); }, "import");
    }
    if (std::exchange(awaitsFirstView_, false) || importing_) {
        const double wholeLevel = level.loaded().mesh ? 14 : 22;
        navigator = {};
        navigator.watchFromBehind(project().spawn, wholeLevel, 20, geometry());
    }
    viewChanged.send();
}

void Workspace::say(std::string message) {
    message_ = std::move(message);
    said.send();
}

} // namespace sightline::views
