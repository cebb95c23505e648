#include "rig/shot_type.h"

#include <algorithm>
#include <array>

namespace sightline::core {
namespace {

template <bool (*Holds)(const Shot&)>
bool when(void* shot) {
    return Holds(*static_cast<const Shot*>(shot));
}

bool hasLens(const Shot& shot) {
    return !holdsShots(shot);
}

bool ignoresFov(const Shot& shot) {
    return shot.viewHeight && !typeOf(shot).standsByFov;
}

bool canBeConfined(const Shot& shot) {
    return typeOf(shot).canBeConfined;
}

/// They follow the lens.
Table withRowsOfTypes(Table table) {
    auto place = std::find_if(table.fields.begin(), table.fields.end(),
                              [](const Field& row) { return row.key == std::string_view("view_height"); });
    for (const ShotType* type : shotTypes()) {
        if (type->row != nullptr) {
            place = table.fields.insert(place + 1, type->row());
        }
    }
    return table;
}

} // namespace

std::span<const char* const> namesOf(CameraScale) {
    static constexpr std::array names{"macro", "micro"};
    return names;
}

const Table& tableOf(const Shot*) {
    using S = Shot;
    static const Table table = withRowsOfTypes({{
        field<&S::name>("name", "Name", "What zones, cues, blends and the game call this shot.").alwaysWritten(),
        field<&S::base>("base", "Base", "The shot that it takes every setting from, but for those that it changes.")
            .naming(Refers::Shot)
            .notExported(),
        field<&S::kind>("kind", "Kind", "How it films the subject.").alwaysWritten(),
        field<&S::fov>("fov", "Field of view", "The vertical field of view.")
            .range(1, 170, "°")
            .onlyIf(when<hasLens>)
            .idleIf(when<ignoresFov>),
        field<&S::viewHeight>("view_height", "Orthographic",
                              "The height of a picture that has no perspective. It takes the field of view's place.")
            .range(0.1, 1e5, "m")
            .onlyIf(when<hasLens>)
            .seldomTuned(),
        field<&S::mount>("", "Anchors", "What a fixed or rail shot rides and watches.").onlyIf(when<isPlaced>),
        field<&S::shift>("shift", "Lens shift",
                         "Where the point straight ahead appears: 0, 0 is the centre and 1, 1 the top right.")
            .range(-1, 1)
            .onlyIf(when<hasLens>),
        field<&S::roll>("roll", "Roll", "Tips the camera to the left.")
            .range(-180, 180, "°")
            .onlyIf(when<hasLens>)
            .seldomTuned(),
        field<&S::nearPlane>("near", "Near plane", "The game's near clipping plane, which the camera keeps clear.")
            .range(0.001, 10, "m")
            .onlyIf(when<hasLens>)
            .seldomTuned(),
        field<&S::farPlane>("far", "Far plane", "The game's far clipping plane.")
            .range(11, 1e7, "m")
            .onlyIf(when<hasLens>)
            .seldomTuned(),
        field<&S::focusDistance>(
            "focus_distance", "Own focus",
            "Asks for depth of field, sharp at this distance. Without one, the game is told what the shot aims at.")
            .range(0.01, 1e6, "m")
            .onlyIf(when<hasLens>)
            .seldomTuned(),
        field<&S::framing>("framing", "Framing", "Where on the screen the subject is kept.")
            .onlyIf(when<aimsAtSubject>),
        field<&S::group>("group", "Group", "What else is kept in view.").onlyIf(when<aimsAtSubject>),
        field<&S::confiner>("confiner", "Confiner", "A shape that the camera stays in.").onlyIf(when<canBeConfined>),
        field<&S::shake>("shake", "Shake", "Handheld noise, and the game's jolts.").onlyIf(when<hasLens>),
        field<&S::priority>("priority", "Priority", "The priority with which it asks when the game enables it by name.")
            .range(-1e6, 1e6)
            .seldomTuned(),
        field<&S::signals>("signals", "Signals", "Named numbers for the game, which blend with the shot.")
            .onlyIf(when<hasLens>)
            .seldomTuned(),
        field<&S::drivers>("drivers", "Drivers", "Curves that give some of its numbers.").onlyIf(when<hasLens>),
        followsField<S>().onlyIf(when<isPlaced>),
        folderField<S>(),
    }});
    return table;
}

const Table& tableOf(const WaitingCamera*) {
    using S = WaitingCamera;
    static const Table table{{
        field<&S::name>("name", "Name", "What the game and the trace call this camera.").alwaysWritten(),
        field<&S::position>("position", "Position", "Where the camera stands.").metres().alwaysWritten(),
        field<&S::lookAt>("look_at", "Look at", "The point in the middle of the picture.").metres().alwaysWritten(),
        field<&S::fov>("fov", "Field of view", "The vertical field of view.").range(1, 170, "°"),
        field<&S::range>("range", "Range", "It takes a turn only while the subject is within this of it.")
            .range(0, 1e6, "m"),
        field<&S::scale>("scale", "Scale", "Macro is a vista and micro a detail. They alternate.").alwaysWritten(),
        field<&S::drift>("drift", "Drift", "How it moves during its turn, in its own axes: right, up and back.")
            .range(-10, 10, "m/s"),
        field<&S::hold>("hold", "Own hold", "The length of its turn, in place of the rig's.").range(0.1, 3600, "s"),
        field<&S::mount>("", "Anchors", "What it rides and watches."),
        field<&S::condition>("", "Flags", "The flags that it depends on."),
        followsField<S>(),
        folderField<S>(),
    }};
    return table;
}

const Table& tableOf(const Waiting*) {
    using S = Waiting;
    static const Table table{{
        field<&S::enabled>("enabled", "Enabled", "Whether the camera does anything while the player is idle."),
        field<&S::orbitAfter>("orbit_after", "Circle after", "Idle time before a live orbit shot starts to circle.")
            .range(0, 86400, "s"),
        field<&S::cutsAfter>("cuts_after", "Then cut after",
                             "Further idle time before the view cuts to waiting cameras.")
            .range(0, 86400, "s"),
        field<&S::cutEvery>("cut_every", "Cut every", "The length of each waiting camera's turn.")
            .range(0.1, 3600, "s"),
        field<&S::cameras>("cameras", "Cameras", "Placed cameras that hint where to go next."),
    }};
    return table;
}

} // namespace sightline::core
