#include "model/document/objects.h"
#include "model/level/shapes.h"
#include "model/scene/cinema_markup.h"
#include "model/scene/colors.h"
#include "model/scene/placement.h"
#include "model/tools/handles.h"
#include "rig/rail_path.h"

namespace sightline::model {
namespace {

Handle dot(Handle::Track track, const dvec3& position, const dvec3& axis, const Color& color, const char* action) {
    return {Handle::Shape::Dot, track, position, axis, {}, color, action, {}};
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

void addRailHandles(std::vector<Handle>& handles, const Sight& sight, Id id, const core::RailSettings& rail) {
    const bool isSound = rail.points.size() >= (rail.closed ? 3 : 2) && !core::repeatedPoint(rail);
    const core::RailPath path = isSound ? core::RailPath(rail) : core::RailPath();
    for (std::size_t index = 0; index < rail.points.size(); ++index) {
        const dvec3 point = rail.points[index];
        const dvec3 up = upAt(sight.project, point);
        const auto move = [=](Project& project, const Pull& pull) {
            moveRailPoint(*railOf(project, id), index, point + pull.to - pull.from);
        };
        handles.push_back(dot(Handle::Track::Plane, point, up, colors::plain,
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
            handles.push_back(dot(Handle::Track::Plane, middle, up, withOpacity(colors::plain, 0.45F), "Add point"));
            handles.back().apply = [=](Project& project, const Pull& pull) {
                core::Path& points = railOf(project, id)->points;
                points.insert(points.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                              tidy(middle + pull.to - pull.from));
            };
        }
    }
}

bool canFade(const core::Zone& zone) {
    return !zone.shot.empty() && (zone.shape != core::ZoneShape::Prism || zone.points.size() >= 3);
}

/// On the middle of the band's first inner side. With no band it lies on the zone's side, and drags one out.
Handle fadeHandle(const core::Zone& zone) {
    const auto middleAt = [&](double inset) {
        const std::vector<dvec3> outline = insetOutline(zone, inset);
        return glm::mix(outline[0], outline[1], zone.shape == core::ZoneShape::Sphere ? 0 : 0.5);
    };
    const std::vector<dvec3> sides = insetOutline(zone, 0);
    const dvec3 along = zone.shape == core::ZoneShape::Sphere ? glm::normalize(zone.rotation) * unitZ
                                                              : core::directionOr(sides[1] - sides[0], unitZ);
    const dvec3 inward = core::directionOr(core::flatten(middleAt(0.004) - middleAt(0), along), unitX);
    Handle handle = dot(Handle::Track::Line, middleAt(0) + inward * zone.fade, inward, colors::anchor, "Change fade");
    handle.apply = [inward, id = zone.id](Project& project, const Pull& pull) {
        double& fade = findIn(project.rig.zones, id)->fade;
        fade = tidy(std::max(fade + glm::dot(pull.to - pull.from, inward), 0.0));
    };
    return handle;
}

/// It stands off the anchor, so that it can be told from the anchor's own handles while the travel is nothing.
void addTravelHandles(std::vector<Handle>& handles, const Sight& sight, const core::Anchor& anchor) {
    const dvec3 end = anchor.position + anchor.preview.travel;
    const dvec3 up = upAt(sight.project, end);
    const dvec3 place = end + sight.projector.view.rotation * -unitX * (45 * sight.projector.metresPerPixel(end));
    const auto move = [id = anchor.id](Project& project, const Pull& pull) {
        dvec3& travel = findIn(project.rig.anchors, id)->preview.travel;
        travel = tidy(travel + pull.to - pull.from);
    };
    const double pixel = sight.projector.metresPerPixel(place);
    handles.push_back({Handle::Shape::Dot, Handle::Track::Plane, place, up, {}, colors::anchor, "Change travel", move});
    handles.push_back({Handle::Shape::Arrow,
                       Handle::Track::Line,
                       place,
                       up,
                       {place + up * 14.0 * pixel, place + up * 40.0 * pixel},
                       colors::anchor,
                       "Change travel",
                       move});
}

} // namespace

bool isTriedOnStandIn(const Project& project, Id id) {
    const core::Shot* shot = findIn(project.rig.shots, id);
    return shot != nullptr && (shot->kind == core::ShotKind::Rail || shot->kind == core::ShotKind::BestOf ||
                               (aimsAtSubject(*shot) && (shot->group.enabled || !shot->confiner.zone.empty())));
}

std::vector<Handle> cinemaHandles(const Sight& sight, Id id, bool resizing) {
    std::vector<Handle> handles;
    if (const core::RailSettings* rail = railOf(sight.project, id); rail != nullptr && !isShared(id)) {
        addRailHandles(handles, sight, id, *rail);
    } else if (const core::Anchor* anchor = findIn(sight.project.rig.anchors, id)) {
        addTravelHandles(handles, sight, *anchor);
    } else if (const core::Zone* zone = findIn(sight.project.rig.zones, id);
               zone != nullptr && canFade(*zone) && !resizing) {
        handles.push_back(fadeHandle(*zone));
    }
    if (isTriedOnStandIn(sight.project, id)) {
        const dvec3& feet = sight.subject.position;
        handles.push_back(
            dot(Handle::Track::Ground, feet, upAt(sight.project, feet), colors::selection, "Move the figure"));
    }
    return handles;
}

} // namespace sightline::model
