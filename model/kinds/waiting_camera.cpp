#include "model/kinds/parts.h"

namespace sightline::model {
namespace {

void addRange(Drawing& drawing, const core::WaitingCamera& camera, const dquat& level, bool selected) {
    const auto ring = [&](const dvec3& a, const dvec3& b) {
        const Color color = withOpacity(cameraColor(camera), selected ? 0.9F : 0.3F);
        addPolyline(drawing, circlePoints(camera.position, level * a * camera.range, level * b * camera.range, 96),
                    color, selected ? 1.5F : 1);
    };
    ring(unitX, unitZ);
    if (selected) {
        ring(unitX, unitY);
        ring(unitY, unitZ);
    }
}

std::vector<Handle> rangeHandles(const Sight& sight, const core::WaitingCamera& camera) {
    const dquat level = levelAt(sight.project, camera.position);
    std::vector<Handle> handles;
    for (const dvec3& axis : {level * unitX, level * -unitX, level * unitZ, level * -unitZ}) {
        Handle& handle = handles.emplace_back(dotHandle(Handle::Track::Line, camera.position + axis * camera.range,
                                                        axis, cameraColor(camera), "Change range"));
        handle.apply = [axis, id = camera.id](Project& project, const Pull& pull) {
            double& range = findIn(project.rig.waiting.cameras, id)->range;
            range = tidy(std::max(range + glm::dot(pull.to - pull.from, axis), 1.0));
        };
    }
    return handles;
}

PlacedCamera cameraOfWaiting(const Project& project, const core::WaitingCamera& camera) {
    return cameraAt(project, camera.position, camera.lookAt, camera.fov, camera.mount);
}

void aimWaiting(core::WaitingCamera& camera, const dvec3& position, const dvec3& lookAt) {
    camera.position = position;
    camera.lookAt = lookAt;
}

void carryWaiting(core::WaitingCamera& camera, const Carriage& carriage) {
    aimWaiting(camera, carriage.point(camera.position), carriage.point(camera.lookAt));
    camera.range = carriage.length(camera.range, fieldNamed<core::WaitingCamera>("range"));
    camera.drift = carriage.length(camera.drift, fieldNamed<core::WaitingCamera>("drift"));
}

void drawWaiting(Drawing& drawing, const Project& project, const core::WaitingCamera& camera,
                 const MarkupStyle& style) {
    if (!style.atEye.contains(camera.id)) {
        addCamera(drawing, cameraOfWaiting(project, camera), cameraColor(camera), style.selected);
    }
    // Among many, every range would be a tangle of rings.
    constexpr std::size_t mostRanges = 12;
    if (style.selected || project.rig.waiting.cameras.size() <= mostRanges) {
        addRange(drawing, camera, levelAt(project, camera.position), style.selected);
    }
}

std::string captionOfWaiting(const Project& /*project*/, const core::WaitingCamera& camera) {
    return camera.name + (camera.scale == core::CameraScale::Macro ? " · macro" : " · micro");
}

} // namespace

const ObjectType<core::WaitingCamera>& descriptorOf(const core::WaitingCamera& /*item*/) {
    static constexpr ObjectType<core::WaitingCamera> type{
        .facts = {.heading = "Waiting cameras",
                  .canBeLive = true,
                  .canBeBlamed = true,
                  .canBeCopied = true,
                  .showsItsPicture = true},
        .camera = cameraOfWaiting,
        .aim = aimWaiting,
        .carry = carryWaiting,
        .color = [](const Project& /*project*/, const core::WaitingCamera& camera) { return cameraColor(camera); },
        .draw = drawWaiting,
        .holdsEye = [](const core::WaitingCamera& camera,
                       const dvec3& eye) { return isAtCamera(camera.position, eye); },
        .labelPlace = [](const Project& /*project*/, const core::WaitingCamera& camera) { return camera.position; },
        .caption = captionOfWaiting,
        .resizeHandles = rangeHandles,
    };
    return type;
}

} // namespace sightline::model
