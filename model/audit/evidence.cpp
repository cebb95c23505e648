#include "model/audit/testbed.h"
#include "model/audit/walker.h"
#include "model/project/objects.h"

namespace sightline::model {

Evidence Testbed::evidence(const Walk& walk, const Sighting& sighting) const {
    const auto stepsAfter = static_cast<std::size_t>(2 * sighting.screen.rate(project_.audit));
    const auto feed = std::make_shared<Feed>();
    double time = 0;
    std::size_t step = 0;
    int placement = 0;
    playOn(sighting.screen, walk, [&](const Walker& walker) {
        if (step <= sighting.step && placement != walker.placements()) {
            placement = walker.placements();
            *feed = Feed();
        }
        if (walker.placements() == placement && step <= sighting.step + stepsAfter) {
            feed->add(walker.session().input(), std::nullopt, walker.session().scenery().props());
        }
        if (step == sighting.step) {
            time = walker.session().time();
        }
        ++step;
    });
    return {feed, time};
}

/// The character stands on the nearest ground, and waits or is filmed by the camera at fault.
Evidence Testbed::standBy(const Sighting& sighting) const {
    constexpr int steps = 120;
    const std::optional<dvec3> ground = territory_->nearest(sighting.position);
    const std::string& name = sighting.fault.culprit;
    const core::Zone* zone =
        sighting.fault.cause->rule.blames == Blame::Zone ? findNamed(project_.rig.zones, name) : nullptr;
    const core::WaitingCamera* camera = zone == nullptr ? findNamed(project_.rig.waiting.cameras, name) : nullptr;
    Session session(project_, rig_, geometry_, ground ? Spawn{*ground} : project_.spawn);
    session.setAspect(sighting.screen.aspect(project_.audit));
    session.enableShot(zone == nullptr && camera == nullptr ? name : "");
    for (const std::string& flag : zone != nullptr ? zone->condition.when : core::Names()) {
        session.setFlag(flag, true);
    }
    for (const std::string& flag : camera != nullptr ? camera->condition.when : core::Names()) {
        session.setFlag(flag, true);
    }
    const auto feed = std::make_shared<Feed>();
    for (int step = 0; step < steps; ++step) {
        const bool isUp = session.hasFrame() && session.frame().shot == name;
        if (camera != nullptr && !isUp && sighting.fault.cause->rule.blames != Blame::CameraRange) {
            session.skipWaiting();
        }
        session.advance({}, stepSeconds);
        feed->add(session.input());
    }
    return {feed, session.time()};
}

} // namespace sightline::model
