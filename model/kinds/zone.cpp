#include "model/kinds/parts.h"
#include "model/tools/footprint.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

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

/// Its sides, as points round its middle height, drawn in by `inset`.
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

/// Between its sides and the line within which its shot is all there.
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
    Handle handle =
        dotHandle(Handle::Track::Line, middleAt(0) + inward * zone.fade, inward, colors::anchor, "Change fade");
    handle.apply = [inward, id = zone.id](Project& project, const Pull& pull) {
        double& fade = findIn(project.rig.zones, id)->fade;
        fade = tidy(std::max(fade + glm::dot(pull.to - pull.from, inward), 0.0));
    };
    return handle;
}

bool isConfiner(const Project& project, const core::Zone& zone) {
    return std::ranges::any_of(project.rig.shots,
                               [&](const core::Shot& shot) { return shot.confiner.zone == zone.name; });
}

void carryZone(core::Zone& zone, const Carriage& carriage) {
    carryShape(zone, carriage);
    zone.fade = carriage.length(zone.fade, fieldNamed<core::Zone>("fade"));
    for (dvec2& point : zone.points) {
        point = carriage.length(point, fieldNamed<core::Zone>("points"));
    }
}

double restingHeightOfZone(const Project& project, const core::Zone& zone) {
    const double height = heightOverUnderside(project, zone);
    return std::max(height - zoneDepth, height / 2);
}

void drawZone(Drawing& drawing, const Project& project, const core::Zone& zone, const MarkupStyle& style) {
    addGlass(drawing, zone.id, solidOf(zone), withOpacity(zoneColor(project, zone), 0.1F), style);
    if (zone.fade > 0 && hasShape(zone)) {
        addFadeBand(drawing, zone, zoneColor(project, zone));
    }
}

bool zoneHolds(const core::Zone& zone, const dvec3& eye) {
    return hasShape(zone) && core::ZoneVolume(zone).contains(eye, 0);
}

std::string captionOfZone(const Project& project, const core::Zone& zone) {
    const std::string& wish = zone.shot.empty() ? zone.span : zone.shot;
    return zone.name + (wish.empty() ? "" : " → " + wish) + (isConfiner(project, zone) ? " · confiner" : "");
}

std::optional<double> hitOfZone(const Project& project, const core::Zone& zone, const Ray& ray, double reach) {
    return zone.shape == core::ZoneShape::Prism ? distanceTo(solidOf(zone), ray, reach)
                                                : hitOfShape(project, zone, ray, reach);
}

std::vector<Handle> resizeZone(const Sight& /*sight*/, const core::Zone& zone) {
    const Box box = boxOf(zone, zone.shape == core::ZoneShape::Sphere);
    return zone.shape == core::ZoneShape::Prism ? prismHandles(box, zone.points) : boxHandles(box);
}

std::vector<Handle> fadeHandles(const Sight& /*sight*/, const core::Zone& zone, bool resizing) {
    return canFade(zone) && !resizing ? std::vector{fadeHandle(zone)} : std::vector<Handle>();
}

std::string hintOfZone(const Project& project, const core::Zone& zone) {
    if (isConfiner(project, zone)) {
        return "A shot's camera stays inside this confiner. W moves it, E turns it, and R resizes it.";
    }
    const bool asksNothing = zone.shot.empty() && zone.span.empty();
    return asksNothing ? "This zone asks for nothing yet. C gives it a fixed camera at this view, and N a new span."
                       : "";
}

} // namespace

const ObjectType<core::Zone>& descriptorOf(const core::Zone& /*item*/) {
    static constexpr ObjectType<core::Zone> type{
        .facts = {.heading = "Zones", .referredAs = core::Refers::Zone, .canBeBlamed = true, .canBeCopied = true},
        .placement = ownPlacement,
        .place = setOwnPlacement,
        .carry = carryZone,
        .restingHeight = restingHeightOfZone,
        .bounds = boundsOfShape,
        .color = zoneColor,
        .draw = drawZone,
        .holdsEye = zoneHolds,
        .labelPlace = topOfShape,
        .caption = captionOfZone,
        .hit = hitOfZone,
        .resizeHandles = resizeZone,
        .ownHandles = fadeHandles,
        .hint = hintOfZone,
    };
    return type;
}

} // namespace sightline::model
