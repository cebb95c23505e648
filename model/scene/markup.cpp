#include "model/scene/markup.h"

#include "model/level/shapes.h"
#include "model/scene/colors.h"

#include "model/character/character.h"
#include "model/figure/drawing.h"
#include "model/scene/cinema_markup.h"
#include "rig/curves.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

constexpr double usualAspect = 16.0 / 9;

void addEdges(Drawing& drawing, const Solid& solid, const Color& color, float width) {
    for (const auto& [from, to] : solid.edges) {
        drawing.lines.push_back({from, to, color, width});
    }
}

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

void addCamera(Drawing& drawing, const PlacedCamera& camera, const Color& color, bool selected) {
    addFrustum(drawing, camera.view, usualAspect, selected ? colors::selection : color, selected ? 2.5F : 1.5F);
    if (selected) {
        drawing.lines.push_back({camera.view.position, camera.lookAt, withOpacity(color, 0.8F), 1});
    }
}

void addRange(Drawing& drawing, const core::WaitingCamera& camera, const dquat& level, bool selected) {
    const auto ring = [&](const dvec3& a, const dvec3& b) {
        const Color color = withOpacity(cameraColor(camera), selected ? 0.9F : 0.3F);
        addPolyline(drawing, circlePoints(camera.position, level * a * camera.range, level * b * camera.range, 96),
                    color, selected ? 1.5F : 1);
    };
    ring(unitX, unitZ);
    if (selected) {
        ring(unitX, unitY);
        ring(unitY, unitZ);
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
    const dvec2 half = dvec2(aspect, 1) * core::tanDegrees(view.fov / 2);
    const double size = 2 / glm::length(dvec3(half, 1));
    const auto at = [&](double x, double y) {
        return view.position + view.rotation * dvec3((dvec2(x, y) - view.shift) * half, -1) * size;
    };
    const std::array corners{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1), at(-1, -1)};
    addPolyline(drawing, corners, color, width);
    addPolyline(drawing, std::array{at(-0.25, 1), at(0, 1.35), at(0.25, 1)}, color, width);
    for (std::size_t index = 0; index < 4; ++index) {
        drawing.lines.push_back({view.position, corners.at(index), color, width});
        drawing.glass.push_back({{view.position, corners.at(index), corners.at(index + 1)}, withOpacity(color, 0.1F)});
    }
}

std::set<Id> objectsAt(const Project& project, const dvec3& eye) {
    constexpr double reach = 1.5;
    std::set<Id> found;
    for (const core::Zone& zone : project.rig.zones) {
        if (hasShape(zone) && core::ZoneVolume(zone).contains(eye, 0)) {
            found.insert(zone.id);
        }
    }
    for (const core::Shot& shot : project.rig.shots) {
        if (hasStand(shot) && glm::distance(shot.fixed.position, eye) < reach) {
            found.insert(shot.id);
        }
    }
    for (const core::WaitingCamera& camera : project.rig.waiting.cameras) {
        if (glm::distance(camera.position, eye) < reach) {
            found.insert(camera.id);
        }
    }
    return found;
}

void addMarkup(Drawing& drawing, const Project& project, const MarkupStyle& style) {
    const auto addShape = [&](Id id, const Solid& solid, const Color& color, float opacity) {
        if (!style.atEye.contains(id) && opacity > 0) {
            addFaces(drawing.glass, solid, withOpacity(color, opacity * (style.selected ? 1.7F : 1)));
        }
        addEdges(drawing, solid, style.selected ? colors::selection : color, style.selected ? 2.5F : 1.5F);
    };
    // Among many, every range would be a tangle of rings.
    constexpr std::size_t mostRanges = 12;
    const bool showsRanges = style.selected || project.rig.waiting.cameras.size() <= mostRanges;
    forEachObject(project, [&]<class T>(const T& item, Kind /*kind*/) {
        if (!style.shows(item.id)) {
            return;
        }
        if constexpr (std::is_same_v<T, core::Zone>) {
            addShape(item.id, solidOf(item), zoneColor(project, item), 0.1F);
            if (item.fade > 0 && hasShape(item)) {
                addFadeBand(drawing, item, zoneColor(project, item));
            }
        } else if constexpr (std::is_same_v<T, core::Anchor>) {
            addAnchorMarker(drawing, item, style.selected);
        } else if constexpr (std::is_same_v<T, core::Volume>) {
            addShape(item.id, solidOf(item), volumeColor(item), 0.22F);
        } else if constexpr (std::is_same_v<T, Block>) {
            addEdges(drawing, style.selected ? solidOf(item) : Solid(), colors::selection, 2.5F);
        } else if constexpr (std::is_same_v<T, NamedSpawn>) {
            addFigure(drawing,
                      standingSkeleton(standingPose(item.place, project.rig.world), characterOf(project).body.height),
                      {style.selected ? colors::selection : colors::plain});
        } else if constexpr (std::is_same_v<T, core::Shot>) {
            if (item.kind == core::ShotKind::Rail) {
                addRail(drawing, item.rail, shotColor(project, item.name), style.selected);
            } else if (hasStand(item) && !style.atEye.contains(item.id)) {
                addCamera(drawing, *placedCamera(project, item.id), shotColor(project, item.name), style.selected);
            }
        } else if constexpr (std::is_same_v<T, core::WaitingCamera>) {
            if (!style.atEye.contains(item.id)) {
                addCamera(drawing, *placedCamera(project, item.id), cameraColor(item), style.selected);
            }
            if (showsRanges) {
                addRange(drawing, item, levelAt(project, item.position), style.selected);
            }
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
    const auto overhead = [&](const Spawn& spawn) {
        return spawn.position + upAt(project, spawn.position) * (characterOf(project).body.height + 0.4);
    };
    std::vector<Label> labels{{fixed::spawn, Kind::Spawn, overhead(project.spawn)}};
    forEachObject(project, [&]<class T>(const T& item, Kind kind) {
        if constexpr (std::is_same_v<T, core::Zone> || std::is_same_v<T, core::Volume>) {
            labels.push_back(
                {item.id, kind, item.position + glm::normalize(item.rotation) * unitY * (item.size.y / 2)});
        } else if constexpr (std::is_same_v<T, NamedSpawn>) {
            labels.push_back({item.id, kind, overhead(item.place)});
        } else if constexpr (std::is_same_v<T, core::WaitingCamera> || std::is_same_v<T, core::Anchor>) {
            labels.push_back({item.id, kind, item.position});
        } else if constexpr (std::is_same_v<T, core::Shot>) {
            if (hasStand(item)) {
                labels.push_back({item.id, kind, item.fixed.position});
            } else if (item.kind == core::ShotKind::Rail && !item.rail.points.empty()) {
                // Clear of the first point's handles.
                labels.push_back({item.id, kind, item.rail.points[0] + upAt(project, item.rail.points[0]) * 1.5});
            }
        }
    });
    std::erase_if(labels, [&](const Label& label) { return visibility.hidden.contains(label.id); });
    return labels;
}

std::pair<std::string, Color> captionOf(const Project& project, const Label& label) {
    const std::string name = label.kind == Kind::Spawn ? "Spawn" : locate(project, label.id).label;
    std::string note;
    if (const core::Zone* zone = findIn(project.rig.zones, label.id)) {
        const std::string& wish = zone->shot.empty() ? zone->span : zone->shot;
        const bool confines =
            std::ranges::any_of(project.rig.shots, [&](const core::Shot& shot) { return shot.confiner.zone == name; });
        note = wish.empty() ? "" : " → " + wish;
        note += confines ? " · confiner" : "";
    } else if (const core::WaitingCamera* camera = findIn(project.rig.waiting.cameras, label.id)) {
        note = camera->scale == core::CameraScale::Macro ? " · macro" : " · micro";
    } else if (const core::Volume* volume = findIn(project.rig.volumes, label.id)) {
        note = std::string(" · ") + namesOf(volume->kind)[static_cast<std::size_t>(volume->kind)];
    }
    return {name + note, colorOf(project, label.id)};
}

Viewpoint viewpointOf(const Frame& frame) {
    return {toGlm(frame.position), toGlm(frame.rotation), frame.fov, toGlm(frame.shift), frame.nearPlane};
}

} // namespace sightline::model
