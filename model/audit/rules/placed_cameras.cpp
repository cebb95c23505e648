#include "model/audit/rules/rules.h"
#include "model/document/objects.h"
#include "model/level/shapes.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

bool isInBlock(const dvec3& point, const Project& project, const Geometry& geometry, const Eyes& eyes) {
    return std::ranges::any_of(project.blockout, [&](const Block& block) {
        return contains(block, point) && eyes.blocks(geometry.bitsOf(tagSetOf(block.tags)));
    });
}

/// A mesh has no inside, so this takes a point for buried if it is under a floor and can see no reachable ground.
bool isBuried(const dvec3& point, const Project& project, const Geometry& geometry, const Territory& territory,
              const Eyes& eyes) {
    constexpr std::size_t mostRays = 4000;
    constexpr double headHeight = 1.5;
    const dvec3 up = upAt(project, point);
    const std::optional<SurfacePoint> above = geometry.cast({point, up});
    if (!above || !geometry.isFloor(*above)) {
        return false;
    }
    const std::vector<Survey::Square>& squares = territory.survey().squares;
    const std::size_t stride = 1 + squares.size() / mostRays;
    for (std::size_t index = 0; index < squares.size(); ++index) {
        const dvec3& feet = squares[index].feet;
        const bool isTried = index % stride == 0 || glm::distance(feet, point) < Survey::openGround;
        if (isTried && eyes.sees(point, feet + upAt(project, feet) * (squares[index].low ? 0.3 : headHeight))) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Cause> blindnessOf(const Viewpoint& view, const Project& project, const Geometry& geometry,
                                 const Territory& territory) {
    constexpr double leastRoom = 0.5;
    constexpr double onTheSurface = 0.01;
    const Eyes eyes(project, geometry);
    const dvec3& eye = view.position;
    if (isInBlock(eye, project, geometry, eyes) || eyes.touches(eye, onTheSurface) ||
        isBuried(eye, project, geometry, territory, eyes)) {
        return Cause::CameraInside;
    }
    if (eyes.room({eye, view.rotation * -unitZ}, leastRoom) < leastRoom) {
        return Cause::CameraFacesWall;
    }
    return std::nullopt;
}

std::vector<Sighting> findFaultyCameras(const Project& project, const Geometry& geometry, const Territory& territory) {
    const Eyes eyes(project, geometry);
    std::vector<Sighting> sightings;
    const auto look = [&](Id id, const std::string& name, bool isWaiting) {
        const std::optional<PlacedCamera> camera = placedCamera(project, id);
        if (!camera) {
            return;
        }
        if (const std::optional<Cause> cause = blindnessOf(camera->view, project, geometry, territory)) {
            sightings.push_back({{*cause, name}, 1, camera->view.position});
        } else if (isWaiting && eyes.isClipped(camera->view, Input().aspect)) {
            // No simulated player waits long enough to see it.
            sightings.push_back({{Cause::PlacedClip, name}, 1, camera->view.position});
        }
    };
    for (const core::Shot& shot : project.rig.shots) {
        look(shot.id, shot.name, false);
    }
    for (const core::WaitingCamera& camera : project.rig.waiting.cameras) {
        look(camera.id, camera.name, true);
        const std::optional<Territory::Index> nearest = territory.nearest(camera.position);
        const double distance = nearest ? glm::distance(territory.square(*nearest).feet, camera.position) : 0;
        if (distance > camera.range && territory.survey().complete) {
            sightings.push_back({{Cause::CameraUnused, camera.name}, distance, camera.position});
        }
    }
    return sightings;
}

} // namespace sightline::model
