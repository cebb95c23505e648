#include "model/scene/markup.h"

#include "model/scene/colors.h"
#include "model/scene/projector.h"

#include "rig/curves.h"
#include "shots/group.h"

namespace sightline::model {
namespace {

constexpr double usualAspect = 16.0 / 9;

void addFaces(std::vector<Drawing::Triangle>& triangles, const Solid& solid, const Color& color) {
    for (const Triangle& face : solid.faces) {
        triangles.push_back({face, color});
    }
}

void addArc(Drawing& drawing, const SpanArc& arc, float width) {
    constexpr int segments = 40;
    const double low = core::lowestPitch(*arc.span);
    const double step = (core::highestPitch(*arc.span) - low) / segments;
    for (int index = 0; index < segments; ++index) {
        const double pitch = low + step * index;
        const Color color = speedColor(core::spanSpeed(*arc.span, pitch + step / 2));
        drawing.lines.push_back({arc.at(pitch), arc.at(pitch + step), color, width});
        drawing.glass.push_back({{arc.pivot, arc.at(pitch), arc.at(pitch + step)}, withOpacity(color, 0.2F)});
    }
    for (const core::SpanKey& key : arc.span->keys) {
        drawing.lines.push_back({arc.pivot, arc.at(key.angle), withOpacity(colors::plain, 0.5F), 1});
    }
}

Color probeColor(const Probe& probe) {
    static const std::array<Color, 5> byPurpose{{{1, 1, 1, 0.9F},
                                                 {0.3F, 0.85F, 1, 0.9F},
                                                 {1, 0.9F, 0.3F, 0.9F},
                                                 {0.45F, 0.9F, 0.4F, 0.9F},
                                                 {0.9F, 0.5F, 1, 0.9F}}};
    return byPurpose.at(static_cast<std::size_t>(probe.purpose));
}

} // namespace

void addPolyline(Drawing& drawing, std::span<const dvec3> points, const Color& color, float width) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        drawing.lines.push_back({points[index - 1], points[index], color, width});
    }
}

void addFrustum(Drawing& drawing, const Viewpoint& view, double aspect, const Color& color, float width) {
    const Projector lens{view, {aspect, 1}};
    const double depth = lens.isFlat() ? 2 : 2 / glm::length(dvec3(lens.halfExtentAt(1), 1));
    const auto at = [&](double x, double y) { return view.position + lens.offsetAt({x, y}, depth); };
    const std::array corners{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1), at(-1, -1)};
    addPolyline(drawing, corners, color, width);
    addPolyline(drawing, std::array{at(-0.25, 1), at(0, 1.35), at(0.25, 1)}, color, width);
    for (std::size_t index = 0; index < 4; ++index) {
        const dvec3 eye = lens.eyeFor(corners.at(index));
        drawing.lines.push_back({eye, corners.at(index), color, width});
        drawing.glass.push_back({{eye, corners.at(index), corners.at(index + 1)}, withOpacity(color, 0.1F)});
    }
}

void addEdges(Drawing& drawing, const Solid& solid, const Color& color, float width) {
    for (const auto& [from, to] : solid.edges) {
        drawing.lines.push_back({from, to, color, width});
    }
}

void addSphere(Drawing& drawing, const core::Sphere& sphere, const dquat& rotation, const Color& color) {
    const glm::dmat3 axes = glm::mat3_cast(rotation) * sphere.radius;
    for (int axis = 0; axis < 3; ++axis) {
        addPolyline(drawing, circlePoints(sphere.center, axes[axis], axes[(axis + 1) % 3]), color, 1.5F);
    }
}

void addCamera(Drawing& drawing, const PlacedCamera& camera, const Color& color, bool selected) {
    addFrustum(drawing, camera.view, usualAspect, selected ? colors::selection : color, selected ? 2.5F : 1.5F);
    if (selected) {
        drawing.lines.push_back({camera.view.position, camera.lookAt, withOpacity(color, 0.8F), 1});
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

void addGlass(Drawing& drawing, Id id, const Solid& solid, const Color& color, const MarkupStyle& style) {
    if (!style.atEye.contains(id)) {
        addFaces(drawing.glass, solid, withOpacity(color, color.a * (style.selected ? 1.7F : 1)));
    }
    addEdges(drawing, solid, style.selected ? colors::selection : withOpacity(color, 1), style.selected ? 2.5F : 1.5F);
}

std::set<Id> objectsAt(const Project& project, const dvec3& eye) {
    std::set<Id> found;
    forEverything(project, [&](const auto& type, const auto& item, Kind /*kind*/, Id id) {
        if (type.holdsEye != nullptr && type.holdsEye(item, eye)) {
            found.insert(id);
        }
    });
    return found;
}

void addMarkup(Drawing& drawing, const Project& project, const MarkupStyle& style) {
    forEverything(project, [&](const auto& type, const auto& item, Kind /*kind*/, Id id) {
        if (type.draw != nullptr && style.shows(id)) {
            type.draw(drawing, project, item, style);
        }
    });
}

void addRuleOutlines(Drawing& drawing, const TagRule& rule, const Level& level) {
    for (const std::size_t part : partsMatching(rule, *level.file)) {
        const Bounds& bounds = level.partBounds[part];
        const Block box{0, {}, BlockShape::Box, bounds.center(), noRotation, bounds.size()};
        addEdges(drawing, solidOf(box), colors::selection, 2);
    }
}

void addArcs(Drawing& drawing, const std::vector<SpanArc>& arcs) {
    for (const SpanArc& arc : arcs) {
        addArc(drawing, arc, arc.selected ? 5 : 3);
    }
}

void addPlayMarkup(Drawing& drawing, const Project& project, const Frame& frame, const Director& director) {
    for (const char* name : director.zones()) {
        if (const core::Zone* zone = findNamed(project.rig.zones, name)) {
            const Solid solid = solidOf(*zone);
            const Color color = zoneColor(project, *zone);
            addFaces(drawing.glass, solid, withOpacity(color, 0.08F));
            addEdges(drawing, solid, glm::mix(color, Color(1), 0.5F), 4);
        }
    }
    addFrustum(drawing, viewpointOf(frame), frame.aspect, Color(1), 2);
    for (const Probe& probe : director.probes()) {
        const dvec3 end = toGlm(probe.to);
        drawing.lines.push_back({toGlm(probe.from), end, probeColor(probe), 1.5F});
        const double radius = std::max(probe.radius, 0.06);
        if (probe.hit) {
            addPolyline(drawing, circlePoints(end, unitX * radius, unitZ * radius, 16), colors::axes[0], 2);
            addPolyline(drawing, circlePoints(end, unitX * radius, unitY * radius, 16), colors::axes[0], 2);
        }
    }
}

std::vector<Label> labelsOf(const Project& project, const Visibility& visibility) {
    std::vector<Label> labels;
    forEverything(project, [&](const auto& type, const auto& item, Kind kind, Id id) {
        if (type.labelPlace != nullptr && !visibility.hidden.contains(id)) {
            labels.push_back({id, kind, type.labelPlace(project, item)});
        }
    });
    return labels;
}

std::pair<std::string, Color> captionOf(const Project& project, const Label& label) {
    std::string caption;
    withObject(project, label.id, [&](const auto& type, const auto& item) {
        caption = type.caption != nullptr ? type.caption(project, item) : locate(project, label.id).label;
    });
    return {caption, colorOf(project, label.id)};
}

Viewpoint viewpointOf(const Frame& frame) {
    const dquat rotation = toGlm(frame.rotation);
    return {.position = toGlm(frame.position) + rotation * unitZ * frame.setback,
            .rotation = rotation,
            .fov = frame.setback > 0 ? frame.setbackFov : frame.fov,
            .shift = toGlm(frame.shift),
            .nearPlane = frame.nearPlane + frame.setback,
            .flatHeight = frame.hasViewHeight ? frame.viewHeight : 0,
            .farPlane = frame.farPlane + frame.setback};
}

Viewpoint focusedView(const Frame& frame, const Project& project) {
    const auto blurOf = [&](const char* name) {
        const core::Shot* shot = findNamed(project.rig.shots, name);
        return shot != nullptr && shot->focusDistance && !frame.hasViewHeight ? 1.0 : 0.0;
    };
    Viewpoint view = viewpointOf(frame);
    view.focusDistance = frame.focusDistance + frame.setback;
    view.blur = frame.from != nullptr ? std::lerp(blurOf(frame.from), blurOf(frame.showing), frame.progress)
                                      : blurOf(frame.showing);
    return view;
}

} // namespace sightline::model
