#include "model/audit/fixes.h"
#include "model/audit/zone_ground.h"
#include "model/level/shapes.h"
#include "model/project/objects.h"
#include "model/project/references.h"
#include "model/scene/placement.h"
#include "rig/zone_volume.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

bool contradictsItself(const core::Condition& condition) {
    return std::ranges::find_first_of(condition.when, condition.unless) != condition.when.end();
}

bool isStillToWin(const core::Zone& zone, const Project& project, const ZoneRecord& record) {
    // A confiner is for the camera, and a zone on an anchor goes where the game takes it.
    const bool isExempt = (zone.shot.empty() && mayBeNamed(project, zone.id)) ||
                          (!zone.anchor.empty() && !record.lostTo.contains(zone.name));
    return hasShape(zone) && !isExempt && !record.won.contains(zone.name);
}

/// Only straight up or down, since that is how zones come to miss the ground.
Fixes groundZone(const Finding& finding, const Audit& audit) {
    const core::Zone& zone = *findNamed(audit.project().rig.zones, finding.fault().culprit);
    constexpr double farthest = 100;
    const dvec3 up = upAt(audit.project(), zone.position);
    const double tall = std::max(zone.size.y, 2 * audit.project().rig.subject.zoneHeight + 0.5);
    std::optional<double> rise;
    Bounds shaft = boundsRound(zone.position + up * farthest, 1);
    shaft.add(boundsRound(zone.position - up * farthest, 1));
    for (const dvec3& feet : audit.territory().groundNear(shaft, std::numeric_limits<std::size_t>::max())) {
        const dvec3 way = feet - zone.position;
        const double height = glm::dot(way, up) + tall / 2 - 0.25;
        if (glm::length(core::flatten(way, up)) < 1 && (!rise || std::abs(height) < std::abs(*rise))) {
            rise = height;
        }
    }
    if (!rise) {
        return {};
    }
    const dvec3 position = tidy(zone.position + up * *rise);
    const std::string label =
        fmt::format("Set It on the Ground, {:.1f} m {}", std::abs(*rise), *rise < 0 ? "Lower" : "Higher");
    return {editZone(label, zone.name, [=](core::Zone& edited) {
        edited.position = position;
        edited.size.y = tall;
    })};
}

Fixes raisePriority(const Finding& finding, const Audit& audit) {
    const core::Zone& zone = *findNamed(audit.project().rig.zones, finding.fault().culprit);
    const core::Zone* winner = findNamed(audit.project().rig.zones, finding.fault().other);
    // Otherwise the other would be the dead one.
    if (winner == nullptr || core::ZoneVolume(*winner).volume() <= core::ZoneVolume(zone).volume()) {
        return {};
    }
    const int priority = winner->priority + 1;
    return {editZone(fmt::format("Raise Its Priority to {}", priority), zone.name,
                     [priority](core::Zone& edited) { edited.priority = priority; })};
}

void nameWinner(Finding& finding, const Project& /*project*/) {
    if (const std::string& winner = finding.fault().other; !winner.empty()) {
        finding.message += " “" + winner + "” wins over it.";
    }
}

const Cause zoneUnreachableCause{
    .rule = deadZoneRule,
    .name = "zone_unreachable",
    .title = "Zone cannot be reached",
    .message = "The player cannot get into the zone “{0}”.",
    .advice = "Move it onto walkable ground. A zone tests a point above the feet, so it must be tall enough.",
    .fixes = groundZone,
};

const Cause zoneOverheadCause{
    .rule = deadZoneRule,
    .name = "zone_overhead",
    .title = "Zone is overhead",
    .message = "Only a jump could get the player into the zone “{0}”.",
    .advice = "Bring it down. A zone tests a point above the feet, and not the head.",
    .fixes = groundZone,
};

const Cause zoneOutrankedCause{
    .rule = deadZoneRule,
    .name = "zone_outranked",
    .title = "Zone never wins",
    .message = "The zone “{0}” never gets its way.",
    .advice = "Raise its priority, check its flags, or delete it.",
    .refine = nameWinner,
    .fixes = raisePriority,
};

/// Null if some character can get in on its feet, or by a leap where there is no ground to bring the zone down to.
const Cause* whyOutOfReach(const core::Zone& zone, const Inspection& scene) {
    const Cause* cause = &zoneUnreachableCause;
    for (const Survey& survey : scene.territory.surveys()) {
        const ZoneGround ground(scene.project, zone, survey);
        if (!ground.squares().empty() || !ground.entries().empty()) {
            return nullptr;
        }
        if (ground.groundBelow()) {
            cause = &zoneOverheadCause;
        } else if (ground.leapInto(scene.geometry.world())) {
            return nullptr;
        }
    }
    return cause;
}

std::vector<Sighting> findDeadZones(const Inspection& scene, const ZoneRecord& record) {
    const Project& project = scene.project;
    std::vector<Sighting> sightings;
    for (const core::Zone& zone : project.rig.zones) {
        if (!isStillToWin(zone, project, record)) {
            continue;
        }
        if (record.lostTo.contains(zone.name)) {
            sightings.push_back({{&zoneOutrankedCause, zone.name, record.lostTo.at(zone.name)}, 1, zone.position});
        } else if (contradictsItself(zone.condition)) {
            sightings.push_back({{&zoneOutrankedCause, zone.name}, 1, zone.position});
        } else if (const Cause* cause = whyOutOfReach(zone, scene); cause != nullptr && scene.territory.isComplete()) {
            sightings.push_back({{cause, zone.name}, 1, zone.position});
        }
    }
    return sightings;
}

} // namespace

core::Names findUnreachedZones(const Project& project, const ZoneRecord& record) {
    core::Names names;
    for (const core::Zone& zone : project.rig.zones) {
        if (isStillToWin(zone, project, record) && !record.lostTo.contains(zone.name)) {
            names.push_back(zone.name);
        }
    }
    return names;
}

const Rule deadZoneRule{
    .name = "dead_zone",
    .causes = {&zoneUnreachableCause, &zoneOverheadCause, &zoneOutrankedCause},
    .blames = Blame::Zone,
    .conclude = findDeadZones,
};

} // namespace sightline::model
