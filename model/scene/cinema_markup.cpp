#include "model/scene/cinema_markup.h"

#include "model/level/shapes.h"
#include "model/scene/colors.h"
#include "model/scene/placement.h"
#include "rig/rail_path.h"
#include "rig/zone_volume.h"
#include "shots/group.h"

namespace sightline::model {
namespace {

void addSphere(Drawing& drawing, const core::Sphere& sphere, const dquat& rotation, const Color& color) {
    const glm::dmat3 axes = glm::mat3_cast(rotation) * sphere.radius;
    for (int axis = 0; axis < 3; ++axis) {
        addPolyline(drawing, circlePoints(sphere.center, axes[axis], axes[(axis + 1) % 3]), color, 1.5F);
    }
}

/// Each corner moves along its bisector.
core::Points insetPolygon(const core::Points& points, double inset) {
    const auto inward = [&](std::size_t from) {
        const dvec2 edge = points[(from + 1) % points.size()] - points[from];
        return dvec2(-edge.y, edge.x) / std::max(glm::length(edge), 1e-9) * (core::signedArea(points) > 0 ? 1.0 : -1.0);
    };
    core::Points inner;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const dvec2 before = inward((index + points.size() - 1) % points.size());
        const dvec2 after = inward(index);
        inner.push_back(points[index] + (before + after) * (inset / std::max(1 + glm::dot(before, after), 0.1)));
    }
    return inner;
}

} // namespace

void addRail(Drawing& drawing, const core::RailSettings& rail, const Color& color, bool selected) {
    const bool isSound = rail.points.size() >= (rail.closed ? 3 : 2) && !core::repeatedPoint(rail);
    addPolyline(drawing, isSound ? core::RailPath(rail).samples() : rail.points, selected ? colors::selection : color,
                selected ? 3.5F : 2.5F);
}

void addAnchorMarker(Drawing& drawing, const core::Anchor& anchor, bool selected) {
    const Color color = selected ? colors::selection : colors::anchor;
    const dquat rotation = glm::normalize(anchor.rotation);
    addSphere(drawing, {anchor.position, anchor.radius}, rotation, color);
    if (anchor.preview.travel != dvec3(0)) {
        drawing.lines.push_back({anchor.position, anchor.position + anchor.preview.travel, color, 1.5F});
        addSphere(drawing, {anchor.position + anchor.preview.travel, anchor.radius}, rotation,
                  withOpacity(color, 0.35F));
    }
}

std::vector<dvec3> insetOutline(const core::Zone& zone, double inset) {
    const dvec2 half = dvec2(zone.size.x, zone.size.z) / 2.0;
    const dvec2 left = glm::max(half - inset, 0.0);
    core::Points points{{left.x, -left.y}, left, {-left.x, left.y}, -left};
    if (zone.shape == core::ZoneShape::Prism) {
        points = insetPolygon(zone.points, inset);
    } else if (zone.shape == core::ZoneShape::Sphere) {
        const dvec2 radii = half * std::max(1 - inset / std::min(half.x, half.y), 0.0);
        points.clear();
        for (const dvec3& point : circlePoints(dvec3(0), unitX * radii.x, unitZ * radii.y)) {
            points.emplace_back(point.x, point.z);
        }
    }
    std::vector<dvec3> outline;
    for (const dvec2& point : points) {
        outline.push_back(zone.position + glm::normalize(zone.rotation) * dvec3(point.x, 0, point.y));
    }
    return outline;
}

void addFadeBand(Drawing& drawing, const core::Zone& zone, const Color& color) {
    const std::vector<dvec3> outer = insetOutline(zone, 0);
    const std::vector<dvec3> inner = insetOutline(zone, zone.fade);
    for (std::size_t index = 0; index < outer.size(); ++index) {
        const std::size_t next = (index + 1) % outer.size();
        drawing.lines.push_back({inner[index], inner[next], color, 2});
        drawing.glass.push_back({{outer[index], outer[next], inner[next]}, withOpacity(color, 0.22F)});
        drawing.glass.push_back({{outer[index], inner[next], inner[index]}, withOpacity(color, 0.22F)});
    }
}

void addGroupBounds(Drawing& drawing, const Project& project, const core::Shot& shot, const dvec3& feet) {
    std::vector<core::Sphere> members{core::sphereRoundBody(feet, upAt(project, feet), project.rig.subject.height)};
    for (const std::string& name : shot.group.anchors) {
        const core::Anchor* anchor = findNamed(project.rig.anchors, name);
        if (anchor != nullptr && glm::distance(anchor->position, feet) <= shot.group.range) {
            members.push_back({anchor->position, anchor->radius});
            addSphere(drawing, members.back(), noRotation, colors::anchor);
            drawing.lines.push_back({members.front().center, anchor->position, colors::anchor, 1.5F});
        }
    }
    addSphere(drawing, core::enclose(members), levelAt(project, feet), shotColor(project, shot.name));
}

} // namespace sightline::model
