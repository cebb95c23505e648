#include "model/tools/cinema_edits.h"

#include "math/sphere_triangle.h"
#include "model/document/edits.h"
#include "model/document/sharing.h"
#include "model/scene/placement.h"
#include "model/tools/footprint.h"
#include "rig/rail_path.h"

namespace sightline::model {
namespace {

/// Adds the points strictly between two of a path that it needs in order to stay within the tolerance.
void simplify(const core::Path& path, std::size_t first, std::size_t last, core::Path& kept) {
    constexpr double tolerance = 0.25;
    double farthest = tolerance;
    std::size_t split = first;
    for (std::size_t index = first + 1; index < last; ++index) {
        const double gap = glm::distance(path[index], core::nearestOnSegment(path[index], path[first], path[last]));
        if (gap > farthest) {
            farthest = gap;
            split = index;
        }
    }
    if (split != first) {
        simplify(path, first, split, kept);
        kept.push_back(tidy(path[split]));
        simplify(path, split, last, kept);
    }
}

/// The corners of a convex outline that stands a margin off all the points: the farthest in each of eight directions.
std::vector<dvec3> outlineRound(const Project& project, const core::Path& points) {
    constexpr double margin = 2.5;
    constexpr int sides = 8;
    const dquat level = levelAt(project, points[points.size() / 2]);
    std::vector<dvec3> corners;
    for (int side = 0; side < sides; ++side) {
        const dvec3 outward = level * core::headingOf(360.0 * (side + 0.37) / sides);
        corners.push_back(std::ranges::max(points, {}, [&](const dvec3& point) { return glm::dot(point, outward); }) +
                          outward * margin);
    }
    return corners;
}

} // namespace

Id addRailShot(Project& project, const core::Path& points, bool closed, Id zone) {
    const Id id = addShot(project, core::ShotKind::Rail, zone);
    railOf(project, id)->points = points;
    railOf(project, id)->closed = closed;
    return id;
}

Id addHolderShot(Project& project, core::ShotKind kind, const Ids& ids) {
    core::Names held;
    Id zone = fixed::nothing;
    for (const Id id : ids) {
        if (const core::Shot* shot = findIn(project.rig.shots, id)) {
            held.push_back(shot->name);
        } else {
            zone = id;
        }
    }
    if (held.empty()) {
        held.push_back(defaultShot(project) != nullptr ? defaultShot(project)->name
                                                       : namesFor(project, core::Refers::Shot).front());
    }
    const Id id = addShot(project, kind, zone);
    core::Shot& holder = project.rig.shots.back();
    holder.bestOf.shots = held;
    for (const std::string& name : held) {
        holder.sequence.steps.push_back({name, 2, {core::BlendStyle::EaseInOut, 1}});
    }
    return id;
}

bool frameAnchors(Project& project, const Ids& ids) {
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
        return false;
    }
    framer->group.enabled = true;
    framer->group.anchors = anchors;
    return true;
}

Ids addRailFromFilm(Project& project, const Film& film, std::size_t first, std::size_t last) {
    constexpr double leastGap = 0.5;
    core::Path cameras;
    core::Path feet;
    for (const Film::Moment& moment : std::span(film.moments()).subspan(first, last + 1 - first)) {
        feet.push_back(moment.feet);
        if (cameras.empty() || glm::distance(cameras.back(), toGlm(moment.frame.position)) > leastGap) {
            cameras.push_back(toGlm(moment.frame.position));
        }
    }
    if (cameras.size() < 2) {
        return {};
    }
    core::Path points{tidy(cameras.front())};
    simplify(cameras, 0, cameras.size() - 1, points);
    points.push_back(tidy(cameras.back()));

    core::Zone area = prismZoneOver(project, outlineRound(project, feet));
    const dvec3 up = upAt(project, area.position);
    double reach = area.size.y / 2;
    for (const dvec3& foot : feet) {
        reach = std::max(reach, std::abs(glm::dot(foot - area.position, up) + project.rig.subject.zoneHeight) + 0.5);
    }
    area.size.y = tidy(2 * reach);
    const Id zone = addZone(project, area);
    const Id id = addRailShot(project, points, false, zone);

    // The rail keeps the distance by which the camera trailed the subject, half way through.
    const Film::Moment& middle = film.moments()[(first + last) / 2];
    core::Shot& shot = project.rig.shots.back();
    shot.fov = tidy(middle.frame.fov);
    if (!core::repeatedPoint(shot.rail)) {
        const core::RailPath rail(shot.rail);
        const auto along = [&](const dvec3& point) { return rail.distanceAt(rail.nearestPlace(point, 0)); };
        shot.rail.lead = tidy(std::clamp(
            along(toGlm(middle.frame.position)) - along(middle.feet + up * shot.rail.trackHeight), -15.0, 15.0));
    }
    return {zone, id};
}

Ids addLevelCameras(Project& project, const Geometry& geometry, bool waiting) {
    Ids ids;
    const glm::dmat3 placement = placementOf(project.level);
    for (const LevelCamera& camera :
         geometry.level() != nullptr ? geometry.level()->file->cameras : std::vector<LevelCamera>()) {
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

Id addProposal(Project& project, const Proposal& proposal, Id zone) {
    Ids cameras;
    for (const dvec3& position : proposal.cameras) {
        cameras.push_back(addShot(project, core::ShotKind::Fixed));
        project.rig.shots.back().fixed.position = tidy(position);
        project.rig.shots.back().fixed.track = true;
    }
    const Id id = cameras.size() > 1 ? addHolderShot(project, core::ShotKind::BestOf, cameras) : cameras.front();
    // A camera that has lost the subject must give way before the player notices.
    project.rig.shots.back().bestOf.hold = 0.3;
    if (core::Zone* user = findIn(project.rig.zones, zone)) {
        user->shot = project.rig.shots.back().name;
    }
    return id;
}

} // namespace sightline::model
