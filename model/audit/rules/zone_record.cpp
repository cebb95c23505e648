#include "model/audit/rules/rules.h"
#include "model/project/objects.h"

namespace sightline::model {

void ZoneRecord::note(const Glimpse& now) {
    // A zone that only a jump gets into has not been given its chance.
    if (isAirborne(now.subject.state) || now.subject.state == SubjectState::Float) {
        return;
    }
    const Director& director = now.director;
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

} // namespace sightline::model
