#include "model/tools/cinema_edits.h"

#include "kinds/kinds.h"
#include "model/project/edits.h"
#include "model/scene/placement.h"

namespace sightline::model {
Id addRailShot(Project& project, const core::Path& points, bool closed, Id zone) {
    const Id id = addShot(project, core::railType, zone);
    project.rig.shots.back().rail.points = points;
    project.rig.shots.back().rail.closed = closed;
    return id;
}

Id addDrawnRail(Project& project, const core::Path& points, bool closed, Id zone) {
    const Id id = addRailShot(project, points, closed, zone);
    // A rail is mostly drawn over the player's way, and from straight above it would see only the top of the head.
    project.rig.shots.back().rail.lead = tidy(-2.5 * project.rig.subject.height);
    return id;
}

std::string speakerAnchor(Project& project) {
    std::vector<core::Anchor>& anchors = project.rig.anchors;
    const auto speaker = std::ranges::find_if(anchors, [](const core::Anchor& each) { return each.preview.speaker; });
    if (speaker != anchors.end()) {
        return speaker->name;
    }
    const Spawn& spawn = project.spawn;
    const dvec3 headAhead = spawn.forward + upAt(project, spawn.position) * 0.9;
    const std::string name = freeName(project, Kind::Anchor, "speaker");
    const Id id = addAnchor(project, tidy(spawn.position + headAhead * project.rig.subject.height), noRotation);
    findIn(anchors, id)->name = name;
    findIn(anchors, id)->preview.speaker = true;
    return name;
}

Id frameAnchors(Project& project, const Ids& ids) {
    core::Names anchors;
    core::Shot* framer = nullptr;
    for (const Id id : ids) {
        if (const core::Anchor* anchor = findIn(project.rig.anchors, id)) {
            anchors.push_back(anchor->name);
        } else if (core::Shot* shot = findIn(project.rig.shots, id);
                   shot != nullptr && aimsAtSubject(*shot) && !isShared(id)) {
            framer = shot;
        }
    }
    if (framer == nullptr || anchors.empty()) {
        return fixed::nothing;
    }
    framer->group.enabled = true;
    framer->group.anchors = anchors;
    return framer->id;
}

Ids addLevelCameras(Project& project, const Geometry& geometry, bool waiting) {
    Ids ids;
    for (const LevelCamera& camera :
         geometry.level() != nullptr ? geometry.level()->file->cameras : std::vector<LevelCamera>()) {
        const glm::dmat3& placement = geometry.level()->placements.at(camera.source);
        const Ray ray{placement * camera.position, glm::normalize(placement * camera.direction)};
        const Viewpoint view{ray.origin, core::lookRotation(ray.direction, upAt(project, ray.origin)),
                             std::clamp(camera.fov, 1.0, 170.0)};
        const std::optional<SurfacePoint> seen = geometry.cast(ray, 100);
        const double distance = seen ? seen->distance : 20;
        std::string name = camera.name.empty() ? "camera" : camera.name;
        std::replace_if(
            name.begin(), name.end(), [](char letter) { return letter == '/' || letter == '*' || letter == '\0'; },
            '-');
        name = freeName(project, Kind::Shot, name);
        ids.push_back(waiting ? addWaitingCamera(project, view, distance) : addFixedCamera(project, view, distance));
        rename(project, ids.back(), name);
    }
    return ids;
}

} // namespace sightline::model
