#include "model/audit/fixes.h"
#include "model/project/objects.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

Fixes widenRange(const Finding& finding, const Audit& audit) {
    const Id id = findNamed(audit.project().rig.waiting.cameras, finding.fault().culprit)->id;
    constexpr double spare = 10;
    const double range = std::ceil(finding.worst().amount) + spare;
    return {{fmt::format("Widen Its Range to {} m", range), [=](Project& project) {
                 if (core::WaitingCamera* camera = findIn(project.rig.waiting.cameras, id)) {
                     camera->range = range;
                 }
             }}};
}

const Cause cameraUnusedCause{
    .rule = unusedCameraRule,
    .name = "camera_unused",
    .title = "Camera is never used",
    .message = "The range of the waiting camera “{0}” reaches no walkable ground. The nearest is {2:.0f} m away.",
    .advice = "Widen its range, or move it.",
    .fixes = widenRange,
};

std::vector<Sighting> findUnusedCameras(const Inspection& scene) {
    const Territory& territory = scene.territory;
    std::vector<Sighting> sightings;
    for (const core::WaitingCamera& camera : scene.project.rig.waiting.cameras) {
        const double distance =
            glm::distance(territory.nearest(camera.position).value_or(camera.position), camera.position);
        if (distance > camera.range && territory.isComplete()) {
            sightings.push_back({{&cameraUnusedCause, camera.name}, distance, camera.position});
        }
    }
    return sightings;
}

} // namespace

const Rule unusedCameraRule{
    .name = "unused_camera",
    .causes = {&cameraUnusedCause},
    .blames = Blame::CameraRange,
    .inspect = findUnusedCameras,
};

} // namespace sightline::model
