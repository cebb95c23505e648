#include "model/audit/fixes.h"

#include "model/document/edits.h"
#include "model/document/objects.h"
#include "model/document/sharing.h"
#include "model/scene/placement.h"
#include "rig/zone_volume.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

using Fix = std::optional<QuickFix>;

/// An included shot is overridden, because it cannot be edited.
Id ownId(Project& project, Id id) {
    return isShared(id) ? overrideShared(project, id) : id;
}

void setBlendsBothWays(Project& project, const Fault& fault, core::BlendStyle style, double seconds) {
    if (findNamed(project.rig.shots, fault.other) == nullptr ||
        findNamed(project.rig.shots, fault.culprit) == nullptr) {
        return;
    }
    for (const auto& [from, to] : {std::pair(fault.other, fault.culprit), std::pair(fault.culprit, fault.other)}) {
        const Id pair = ensureBlendPair(project, from, to);
        core::BlendRule& rule = findIn(project.rig.blends.pairs, pair)->rule;
        rule.style = style;
        rule.seconds = seconds;
    }
}

Fix setBlend(const Finding& finding, const Project& audited, const std::string& label, core::BlendStyle style,
             double seconds) {
    Ids fading;
    for (const core::Zone* zone : fadesBehind(finding, audited)) {
        fading.push_back(zone->id);
    }
    const auto apply = [=, fault = finding.worst.fault](Project& project) {
        setBlendsBothWays(project, fault, style, seconds);
        for (core::Zone& zone : project.rig.zones) {
            zone.fade = isAmong(fading, zone.id) ? 0 : zone.fade;
        }
    };
    return QuickFix{fading.empty() ? label : label + ", with No Fade", apply};
}

/// To the nearest place with room round it and a view of something.
Fix moveCamera(Id id, const Audit& audit) {
    constexpr double room = 0.3;
    constexpr double leastView = 2;
    const Project& audited = audit.project();
    const Eyes eyes(audited, audit.geometry());
    if (!placedCamera(audited, id)) {
        return std::nullopt;
    }
    PlacedCamera camera = *placedCamera(audited, id);
    const core::Shot* shot = findIn(audited.rig.shots, id);
    camera.view.nearPlane = shot != nullptr ? shot->nearPlane : camera.view.nearPlane;
    const core::Zone* zone = shot != nullptr ? zoneAsking(audited, shot->name) : nullptr;
    const dvec3 feet = zone != nullptr ? standingIn(*zone, audit.geometry()).position : dvec3(0);
    const dvec3 head = feet + upAt(audited, feet) * audited.rig.subject.height;
    for (const double distance : {0.35, 0.7, 1.2, 2.0, 3.0, 4.5, 7.0}) {
        for (const dvec3& way : {-unitZ, unitZ, unitY, unitX, -unitX, -unitY}) {
            Viewpoint view = camera.view;
            view.position += view.rotation * way * distance;
            const bool hasView = eyes.room({view.position, view.rotation * -unitZ}, leastView) == leastView;
            const bool servesZone = zone == nullptr || eyes.sees(view.position, head);
            if (hasView && servesZone && !eyes.touches(view.position, std::max(room, 1.6 * view.nearPlane)) &&
                !blindnessOf(view, audited, audit.geometry(), audit.territory())) {
                return QuickFix{fmt::format("Move It {} m", distance), [=](Project& project) {
                                    place(project, ownId(project, id), {view.position, view.rotation});
                                }};
            }
        }
    }
    return std::nullopt;
}

Fix trackSubject(const core::Shot* shot) {
    if (shot == nullptr || shot->kind != core::ShotKind::Fixed || shot->fixed.track) {
        return std::nullopt;
    }
    return QuickFix{"Track the Player", [id = shot->id](Project& project) {
                        const Id own = ownId(project, id);
                        if (core::Shot* edited = findIn(project.rig.shots, own)) {
                            edited->fixed.track = true;
                        }
                    }};
}

Fix widenRange(Id id, double distance) {
    constexpr double spare = 10;
    const double range = std::ceil(distance) + spare;
    return QuickFix{fmt::format("Widen Its Range to {} m", range), [=](Project& project) {
                        if (core::WaitingCamera* camera = findIn(project.rig.waiting.cameras, id)) {
                            camera->range = range;
                        }
                    }};
}

Fix raisePriority(const core::Zone& zone, const core::Zone* winner) {
    // Otherwise the other would be the dead one.
    if (winner == nullptr || core::ZoneVolume(*winner).volume() <= core::ZoneVolume(zone).volume()) {
        return std::nullopt;
    }
    const int priority = winner->priority + 1;
    return QuickFix{fmt::format("Raise Its Priority to {}", priority), [priority, id = zone.id](Project& project) {
                        if (core::Zone* edited = findIn(project.rig.zones, id)) {
                            edited->priority = priority;
                        }
                    }};
}

/// Only straight up or down, since that is how zones come to miss the ground.
Fix groundZone(const core::Zone& zone, const Audit& audit) {
    const dvec3 up = upAt(audit.project(), zone.position);
    const double tall = std::max(zone.size.y, 2 * audit.project().rig.subject.zoneHeight + 0.5);
    std::optional<double> rise;
    for (const Survey::Square& square : audit.territory().survey().squares) {
        const dvec3 way = square.feet - zone.position;
        const double height = glm::dot(way, up) + tall / 2 - 0.25;
        if (glm::length(core::flatten(way, up)) < 1 && (!rise || std::abs(height) < std::abs(*rise))) {
            rise = height;
        }
    }
    if (!rise) {
        return std::nullopt;
    }
    const dvec3 position = tidy(zone.position + up * *rise);
    return QuickFix{"Set It on the Ground", [=, id = zone.id](Project& project) {
                        if (core::Zone* edited = findIn(project.rig.zones, id)) {
                            edited->position = position;
                            edited->size.y = tall;
                        }
                    }};
}

Fix widenMargins(const Finding& finding, const Project& audited) {
    constexpr double margin = 1.5;
    Ids zones;
    for (const core::Zone& zone : audited.rig.zones) {
        if (zone.exitMargin < margin && std::ranges::count(finding.objects, zone.name) > 0) {
            zones.push_back(zone.id);
        }
    }
    if (zones.empty()) {
        return std::nullopt;
    }
    return QuickFix{"Widen the Exit Margins", [=](Project& project) {
                        for (core::Zone& zone : project.rig.zones) {
                            zone.exitMargin = isAmong(zones, zone.id) ? margin : zone.exitMargin;
                        }
                    }};
}

} // namespace

std::optional<QuickFix> quickFixFor(const Finding& finding, const Audit& audit) {
    const Fault& fault = finding.worst.fault;
    const core::RigSettings& rig = audit.project().rig;
    const core::Shot* shot = findNamed(rig.shots, fault.culprit);
    const core::WaitingCamera* camera = findNamed(rig.waiting.cameras, fault.culprit);
    const core::Zone* zone = findNamed(rig.zones, fault.culprit);
    switch (fault.cause) {
    case Cause::CameraInside:
    case Cause::CameraFacesWall:
    case Cause::PlacedClip:
        return shot != nullptr || camera != nullptr ? moveCamera(shot != nullptr ? shot->id : camera->id, audit)
                                                    : std::nullopt;
    case Cause::OutOfFrame:
        return trackSubject(shot);
    case Cause::Flicker:
        return widenMargins(finding, audit.project());
    case Cause::BlendBlocked:
    case Cause::SuddenBlend:
    case Cause::LostInBlend:
        return setBlend(finding, audit.project(), "Make It a Cut", core::BlendStyle::Cut, core::BlendRule().seconds);
    case Cause::Reversal:
        return setBlend(finding, audit.project(), "Cover It", core::BlendStyle::Covered, 0.6);
    case Cause::ZoneUnreachable:
    case Cause::ZoneOverhead:
        return groundZone(*zone, audit);
    case Cause::ZoneOutranked:
        return raisePriority(*zone, findNamed(rig.zones, fault.other));
    case Cause::CameraUnused:
        return widenRange(camera->id, finding.worst.amount);
    default:
        return std::nullopt;
    }
}

} // namespace sightline::model
