#include "model/audit/rules/blind_camera.h"
#include "model/audit/fixes.h"
#include "model/level/shapes.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

const Cause cameraInsideCause{
    .rule = blindCameraRule,
    .name = "camera_inside",
    .title = "Camera inside geometry",
    .message = "The camera “{0}” is inside or under the level, and would show its back faces.",
    .advice = "Move it into the open.",
    .isError = true,
    .fixes = moveCamera,
};

const Cause cameraFacesWallCause{
    .rule = blindCameraRule,
    .name = "camera_faces_wall",
    .title = "Camera faces a wall",
    .message = "The camera “{0}” has a wall less than 0.5 m in front of it.",
    .advice = "Turn it, or move it back from the wall.",
    .isError = true,
    .fixes = moveCamera,
};

bool isInBlock(const dvec3& point, const Project& project, const Geometry& geometry, const Eyes& eyes) {
    return std::ranges::any_of(project.blockout, [&](const Block& block) {
        return contains(block, point) && eyes.blocks(geometry.bitsOf(tagSetOf(block.tags)));
    });
}

/// A mesh has no inside, so this takes a point for buried if it is under a floor and can see no reachable ground.
bool isBuried(const dvec3& point, const Project& project, const Geometry& geometry, const Territory& territory,
              const Eyes& eyes) {
    constexpr std::size_t mostRays = 4000;
    constexpr double knee = 0.3;
    constexpr double headHeight = 1.5;
    const dvec3 up = upAt(project, point);
    const std::optional<SurfacePoint> above = geometry.cast({point, up});
    if (!above || (!geometry.isFloor(*above) && geometry.cast({point, -up}))) {
        return false;
    }
    const auto isSeen = [&](const dvec3& feet) {
        const dvec3 upThere = upAt(project, feet);
        const double room = eyes.room({feet + upThere * knee, upThere}, headHeight);
        return eyes.sees(point, feet + upThere * (knee + room * 0.8));
    };
    return std::ranges::none_of(std::array{20.0, core::worldLimit}, [&](double reach) {
        return std::ranges::any_of(territory.groundNear(boundsRound(point, reach), mostRays), isSeen);
    });
}

void inspectShot(const core::Shot& shot, const Inspection& scene, const Eyes& eyes, std::vector<Sighting>& sightings) {
    const core::Path course = editingOf(shot).course != nullptr ? editingOf(shot).course(shot) : core::Path();
    if (course.size() == 1) {
        // Without a zone there is no telling where a camera that tracks will look.
        const bool hasAim = !shot.fixed.track || zoneAsking(scene.project, shot.name) != nullptr;
        if (const Cause* cause = blindnessOf(placedCamera(scene.project, shot.id)->view, scene, hasAim)) {
            sightings.push_back({{cause, shot.name}, 1, course.front()});
        }
    }
    for (std::size_t step = 1; step < course.size(); ++step) {
        if (!eyes.sees(course[step - 1], course[step]) ||
            isInBlock(course[step], scene.project, scene.geometry, eyes)) {
            sightings.push_back({{&cameraInsideCause, shot.name}, 1, course[step]});
        }
    }
}

/// No simulated player waits long enough to see it, so its whole drift is tried here.
Verdict inspectDrift(const core::WaitingCamera& camera, const Inspection& scene, const Eyes& eyes) {
    constexpr int stages = 20;
    Viewpoint view = placedCamera(scene.project, camera.id)->view;
    const dvec3 stride =
        view.rotation * camera.drift * (camera.hold.value_or(scene.project.rig.waiting.cutEvery) / stages);
    for (int stage = 0; stage <= (stride == dvec3(0) ? 0 : stages); ++stage) {
        if (const Cause* cause = blindnessOf(view, scene)) {
            return Sighting{{cause, camera.name}, 1, view.position};
        }
        for (Screen screen; screen.shape < scene.project.audit.shapes.size(); ++screen.shape) {
            if (eyes.isClipped(view, screen.aspect(scene.project.audit)) ||
                !eyes.sees(view.position, view.position + stride)) {
                return Sighting{
                    .fault = {&placedClipCause, camera.name}, .amount = 1, .position = view.position, .screen = screen};
            }
        }
        view.position += stride;
    }
    return std::nullopt;
}

std::vector<Sighting> findBlindCameras(const Inspection& scene) {
    const Eyes eyes(scene.project, scene.geometry);
    std::vector<Sighting> sightings;
    for (const core::Shot& shot : scene.project.rig.shots) {
        inspectShot(shot, scene, eyes, sightings);
    }
    for (const core::WaitingCamera& camera : scene.project.rig.waiting.cameras) {
        if (const Verdict verdict = inspectDrift(camera, scene, eyes)) {
            sightings.push_back(*verdict);
        }
    }
    return sightings;
}

} // namespace

const Cause* blindnessOf(const Viewpoint& view, const Inspection& scene, bool hasAim) {
    constexpr double leastRoom = 0.5;
    constexpr double onTheSurface = 0.01;
    const auto& [project, geometry, territory] = scene;
    const Eyes eyes(project, geometry);
    const dvec3& eye = view.position;
    if (isInBlock(eye, project, geometry, eyes) || eyes.touches(eye, onTheSurface) ||
        isBuried(eye, project, geometry, territory, eyes)) {
        return &cameraInsideCause;
    }
    return hasAim && eyes.room({eye, view.rotation * -unitZ}, leastRoom) < leastRoom ? &cameraFacesWallCause : nullptr;
}

const Rule blindCameraRule{
    .name = "blind_camera",
    .causes = {&cameraInsideCause, &cameraFacesWallCause},
    .blames = Blame::CameraPlace,
    .inspect = findBlindCameras,
};

} // namespace sightline::model
