#include "model/audit/rules/rules.h"
#include "model/document/objects.h"
#include "model/level/shapes.h"
#include "model/scene/placement.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

/// Whether the point that zones test can get into one, on the ground or in a jump.
bool canBeReached(const core::Zone& zone, const Project& project, const Territory& territory) {
    constexpr double step = 0.5;
    const JumpSettings& jump = characterOf(project).jump;
    const double highest = jump.enabled ? jump.height * jump.count : 0;
    const core::ZoneVolume volume(zone);
    return std::ranges::any_of(territory.survey().squares, [&](const Survey::Square& square) {
        if (!volume.contains(square.feet, project.rig.subject.zoneHeight + highest)) {
            return false;
        }
        const dvec3 up = upAt(project, square.feet);
        for (double rise = 0; rise <= (square.low ? 0 : highest); rise += step) {
            if (volume.contains(square.feet + up * (project.rig.subject.zoneHeight + rise), 0)) {
                return true;
            }
        }
        return false;
    });
}

bool contradictsItself(const core::Condition& condition) {
    return std::ranges::find_first_of(condition.when, condition.unless) != condition.when.end();
}

} // namespace

void ZoneRecord::note(const Glimpse& now) {
    const Director& director = now.session.director();
    if (director.events().empty() && now.frame.span == now.before.span) {
        return;
    }
    for (const char* name : director.zones()) {
        const core::Zone& zone = *findNamed(now.project.rig.zones, name);
        const bool asksNothing = zone.shot.empty() && zone.span.empty();
        const bool spanApplies = now.frame.span != nullptr && zone.span == now.frame.span;

        if (asksNothing || spanApplies || zone.shot == now.frame.shot) {
            won.insert(name);
        } else {
            lostTo.try_emplace(name, zone.shot.empty() ? "" : director.requests().front().origin);
        }
    }
}

void ZoneRecord::add(const ZoneRecord& other) {

    won.insert(other.won.begin(), other.won.end());
    for (const auto& [zone, winner] : other.lostTo) {
        // The same one, in whatever order the records come.
        std::string& known = lostTo[zone];
        known = std::max(known, winner);
    }
}

std::vector<Sighting> findDeadZones(const Project& project, const Territory& territory, const ZoneRecord& record) {
    std::vector<Sighting> sightings;
    for (const core::Zone& zone : project.rig.zones) {
        if (record.won.contains(zone.name) || !hasShape(zone)) {
            continue;
        }
        if (record.lostTo.contains(zone.name)) {
            sightings.push_back({{Cause::ZoneOutranked, zone.name, record.lostTo.at(zone.name)}, 1, zone.position});
        } else if (contradictsItself(zone.condition)) {
            sightings.push_back({{Cause::ZoneOutranked, zone.name}, 1, zone.position});
        } else if (territory.survey().complete && !canBeReached(zone, project, territory)) {
            sightings.push_back({{Cause::ZoneUnreachable, zone.name}, 1, zone.position});
        }
    }
    return sightings;
}

} // namespace sightline::model
