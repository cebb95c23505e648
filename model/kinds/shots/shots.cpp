#include "model/kinds/shots/shots.h"

namespace sightline::model {
namespace {

/// One that tracks is shown watching the place where it would be used.
PlacedCamera cameraOfShot(const Project& project, const core::Shot& shot) {
    dvec3 lookAt = shot.fixed.lookAt;
    if (shot.fixed.track) {
        const core::Zone* zone = zoneAsking(project, shot.name);
        const dvec3& spawn = project.spawn.position;
        lookAt = zone != nullptr ? zone->position : spawn + upAt(project, spawn) * shot.fixed.trackHeight;
    }
    PlacedCamera camera = cameraAt(project, shot.fixed.position, lookAt, shot.fov, shot.mount);
    camera.view.shift = shot.shift;
    camera.view.flatHeight = shot.viewHeight.value_or(0);
    camera.tracks = camera.tracks || shot.fixed.track;
    return camera;
}

void aimShot(core::Shot& shot, const dvec3& position, const dvec3& lookAt) {
    shot.fixed.position = position;
    shot.fixed.lookAt = lookAt;
}

void carryStand(core::Shot& shot, const Carriage& carriage) {
    aimShot(shot, carriage.point(shot.fixed.position), carriage.point(shot.fixed.lookAt));
}

void drawStand(Drawing& drawing, const Project& project, const core::Shot& shot, const MarkupStyle& style) {
    if (!style.atEye.contains(shot.id)) {
        addCamera(drawing, cameraOfShot(project, shot), shotColor(project, shot.name), style.selected);
    }
}

} // namespace

ObjectType<core::Shot> standingShot() {
    return shotObject({
        .camera = cameraOfShot,
        .aim = aimShot,
        .carry = carryStand,
        .draw = drawStand,
        .holdsEye = [](const core::Shot& shot, const dvec3& eye) { return isAtCamera(shot.fixed.position, eye); },
        .labelPlace = [](const Project& /*project*/, const core::Shot& shot) { return shot.fixed.position; },
    });
}

std::span<const ShotEditing* const> shotEditings() {
    return allShotEditings;
}

const ShotEditing& editingOf(const core::Shot& shot) {
    const auto typeOfEditing = [](const ShotEditing* editing) { return &editing->type; };
    const auto found = std::ranges::find(allShotEditings, &typeOf(shot), typeOfEditing);
    SIGHTLINE_ASSERT(found != allShotEditings.end());
    return **found;
}

const ObjectType<core::Shot>& descriptorOf(const core::Shot& shot) {
    return editingOf(shot).object;
}

} // namespace sightline::model
