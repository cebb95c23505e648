#include "math/sphere_triangle.h"
#include "model/kinds/shots/shots.h"
#include "model/tools/rail_edits.h"
#include "rig/rail_path.h"

#include <numeric>

namespace sightline::model {
namespace {

core::Path courseOfRail(const core::Shot& shot) {
    return hasCurve(shot.rail) ? core::RailPath(shot.rail).samples() : shot.rail.points;
}

Placement middleOfRail(const Project& project, const core::Shot& shot) {
    const core::Path& points = shot.rail.points;
    const dvec3 middle =
        std::accumulate(points.begin(), points.end(), dvec3(0)) / std::max(static_cast<double>(points.size()), 1.0);
    return {middle, levelAt(project, middle)};
}

void carryRail(core::Shot& shot, const Carriage& carriage) {
    const auto carry = [&](dvec3& point) { point = carriage.point(point); };
    std::ranges::for_each(shot.rail.points, carry);
    std::ranges::for_each(shot.rail.keys, carry, &core::RailKey::lookAt);
}

void placeRail(core::Shot& shot, const Placement& before, const Placement& after) {
    carryRail(shot, {before.position, after.position, after.rotation * glm::conjugate(before.rotation)});
}

Bounds boundsOfRail(const Project& /*project*/, const core::Shot& shot, const Geometry& /*geometry*/) {
    Bounds bounds;
    for (const dvec3& point : shot.rail.points) {
        bounds.add(boundsRound(point, 1));
    }
    return bounds;
}

void drawRail(Drawing& drawing, const Project& project, const core::Shot& shot, const MarkupStyle& style) {
    addPolyline(drawing, courseOfRail(shot), style.selected ? colors::selection : shotColor(project, shot.name),
                style.selected ? 3.5F : 2.5F);
    if (!style.selected || !hasCurve(shot.rail)) {
        return;
    }
    const core::RailPath path(shot.rail);
    for (const core::RailKey& key : shot.rail.keys) {
        if (const dvec3 place = placeOf(key, path); !key.track) {
            addCamera(drawing, cameraAt(project, place, key.lookAt, key.fov.value_or(shot.fov), {}),
                      shotColor(project, shot.name), false);
            drawing.lines.push_back({place, key.lookAt, withOpacity(colors::plain, 0.4F), 1});
        }
    }
}

/// Clear of the first point's handles.
dvec3 overRail(const Project& project, const core::Shot& shot) {
    const dvec3 first = shot.rail.points.empty() ? dvec3(0) : shot.rail.points.front();
    return first + upAt(project, first) * 1.5;
}

/// A point that is dropped on its neighbour goes, and an end that is dropped on the other closes the rail.
void moveRailPoint(core::RailSettings& rail, std::size_t index, const dvec3& to) {
    constexpr double mergeDistance = 0.4;
    core::Path& points = rail.points;
    const std::size_t count = points.size();
    points[index] = tidy(to);
    for (const std::size_t other : {(index + 1) % count, (index + count - 1) % count}) {
        const bool joinsEnds = !rail.closed && std::max(index, other) - std::min(index, other) > 1;
        if (glm::distance(points[other], to) < mergeDistance && count > (rail.closed || joinsEnds ? 3 : 2)) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
            rail.closed = rail.closed || joinsEnds;
            return;
        }
    }
}

void addAimHandles(std::vector<Handle>& handles, const Sight& sight, const core::Shot& shot) {
    for (std::size_t index = 0; index < shot.rail.keys.size(); ++index) {
        const core::RailKey& key = shot.rail.keys[index];
        if (key.track) {
            continue;
        }
        const dvec3 toEye = sight.projector.toEye(key.lookAt);
        handles.push_back(dotHandle(Handle::Track::Plane, key.lookAt, toEye, colors::selection, "Aim key"));
        handles.back().apply = [id = shot.id, index, start = key.lookAt](Project& project, const Pull& pull) {
            findIn(project.rig.shots, id)->rail.keys[index].lookAt = tidy(start + pull.to - pull.from);
        };
    }
}

std::vector<Handle> railHandles(const Sight& sight, const core::Shot& shot, bool /*resizing*/) {
    const core::RailSettings& rail = shot.rail;
    const Id id = shot.id;
    std::vector<Handle> handles;
    const bool isSound = hasCurve(rail);
    const core::RailPath path = isSound ? core::RailPath(rail) : core::RailPath();
    for (std::size_t index = 0; index < rail.points.size(); ++index) {
        const dvec3 point = rail.points[index];
        const dvec3 up = upAt(sight.project, point);
        const auto move = [=](Project& project, const Pull& pull) {
            reshapeRail(findIn(project.rig.shots, id)->rail,
                        [&](core::RailSettings& edited) { moveRailPoint(edited, index, point + pull.to - pull.from); });
        };
        handles.push_back(dotHandle(Handle::Track::Plane, point, up, colors::plain,
                                    "Move point (onto its neighbour to remove it, or end to end to close)"));
        handles.back().apply = move;
        if (std::abs(glm::dot(sight.projector.toEye(point), up)) < 0.97) {
            const double pixel = sight.projector.metresPerPixel(point);
            handles.push_back({Handle::Shape::Arrow,
                               Handle::Track::Line,
                               point,
                               up,
                               {point + up * 14.0 * pixel, point + up * 28.0 * pixel},
                               colors::axes[1],
                               "Raise point",
                               move});
        }
        if (isSound && (rail.closed || index + 1 < rail.points.size())) {
            const dvec3 middle = path.pointAt(static_cast<double>(index) + 0.5);
            handles.push_back(
                dotHandle(Handle::Track::Plane, middle, up, withOpacity(colors::plain, 0.45F), "Add point"));
            handles.back().apply = [=](Project& project, const Pull& pull) {
                reshapeRail(findIn(project.rig.shots, id)->rail, [&](core::RailSettings& edited) {
                    edited.points.insert(edited.points.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                                         tidy(middle + pull.to - pull.from));
                });
            };
        }
    }
    addAimHandles(handles, sight, shot);
    return handles;
}

/// The rail's points, moved aside to pass through a place.
core::Path besideRail(const core::Shot& shot, const dvec3& place) {
    core::Path points = shot.rail.seconds ? core::Path() : shot.rail.points;
    dvec3 offset(core::worldLimit);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const dvec3 away = place - core::nearestOnSegment(place, points[index - 1], points[index]);
        offset = glm::length(away) < glm::length(offset) ? away : offset;
    }
    for (dvec3& point : points) {
        point += offset;
    }
    return points.size() > 1 ? points : core::Path();
}

} // namespace

const ShotEditing railEditing{
    .type = core::railType,
    .stem = "rail",
    .object = shotObject({
        .placement = middleOfRail,
        .place = placeRail,
        .carry = carryRail,
        .bounds = boundsOfRail,
        .draw = drawRail,
        .labelPlace = overRail,
        .ownHandles = railHandles,
    }),
    .entry = {.icon = "bezier"},
    .isTriedOnStandIn = true,
    .mayLoseSubject = [](const core::Shot& shot) { return shot.rail.seconds || !aimsAtSubject(shot); },
    .course = courseOfRail,
    .showingRoute = besideRail,
    .seconds = [](const core::Shot& shot) { return shot.rail.seconds.value_or(0); },
};

} // namespace sightline::model
