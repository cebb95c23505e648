#include "model/scene/span_arcs.h"

#include "rig/compiled_rig.h"

namespace sightline::model {
namespace {

SpanArc arcAt(const Project& project, const core::Span& span, const core::Shot* shot, const Spawn& stand) {
    const bool orbits = shot != nullptr && shot->kind == core::ShotKind::Orbit;
    const core::OrbitSettings orbit = orbits ? shot->orbit : core::OrbitSettings();
    const dvec3 up = core::upAt(project.rig.world, stand.position);
    const dvec3 back = core::directionOr(core::flatten(-stand.forward, up), unitZ);
    return {&span, stand.position + up * orbit.pivotHeight, back, up, orbit.distance};
}

} // namespace

const core::Span* spanOf(const Project& project, Id id) {
    const core::RigSettings& rig = project.rig;
    const core::Span* span = findIn(rig.spans, id);
    if (const core::Zone* zone = findIn(rig.zones, id)) {
        span = findNamed(rig.spans, zone->span);
    } else if (const core::Shot* shot = findIn(rig.shots, id); shot != nullptr && shot->kind == core::ShotKind::Orbit) {
        span = findNamed(rig.spans, shot->orbit.span);
    }
    return span != nullptr && !span->keys.empty() ? span : nullptr;
}

std::optional<SpanArc> arcIn(const Project& project, const core::Zone& zone, const Geometry& geometry) {
    const core::Span* span = findNamed(project.rig.spans, zone.span);
    if (span == nullptr || span->keys.empty()) {
        return std::nullopt;
    }
    SpanArc arc = arcAt(project, *span, defaultShot(project), standingIn(zone, geometry));
    arc.radius = std::clamp(zone.size.z / 2, 1.5, 4.0);
    return arc;
}

std::optional<SpanArc> arcAtSubject(const Project& project, Id selection, const Spawn& subject) {
    const core::Span* span = spanOf(project, selection);
    if (span == nullptr || findIn(project.rig.zones, selection) != nullptr) {
        return std::nullopt;
    }
    const core::Shot* shot = findIn(project.rig.shots, selection);
    return arcAt(project, *span, shot != nullptr ? shot : defaultShot(project), subject);
}

std::vector<SpanArc> editableArcs(const Project& project, Id selection, const Spawn& subject, const Geometry& geometry) {
    std::vector<SpanArc> arcs;
    const auto add = [&](const std::optional<SpanArc>& arc) {
        if (arc) {
            arcs.push_back(*arc);
        }
    };
    add(arcAtSubject(project, selection, subject));
    const core::Span* selectedSpan = findIn(project.rig.spans, selection);
    for (const core::Zone& zone : project.rig.zones) {
        if (zone.id == selection || (selectedSpan != nullptr && zone.span == selectedSpan->name)) {
            add(arcIn(project, zone, geometry));
        }
    }
    return arcs;
}

} // namespace sightline::model
