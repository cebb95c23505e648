#include "orbit/states/body_states.h"

namespace sightline::core {

void Jumping::sense(const OrbitFacts& facts, const Context& context) {
    const JumpingSettings& settings = facts.shot.orbit.states.jumping;
    const SubjectState state = context.subject.state;
    const bool tookOff = state == SubjectState::Jump && previous_ != SubjectState::Jump;
    const bool inView = std::abs(facts.chestOnScreen) <= settings.screenShare;
    holds_ = settings.enabled && !facts.shot.orbit.aim.enabled && (holds_ || tookOff) && isAirborne(state) && inView;
    previous_ = state;
}

void Crawling::sense(const OrbitFacts& facts, const Context& context) {
    set(context.subject.state == SubjectState::Crawl, facts.shot.orbit.states.crawling.timing, context);
    constexpr double farthestPeek = 15;
    const double looked = holds() ? facts.look.pitch : 0;
    peek_ = weight() > 0 ? std::clamp(peek_ - looked, -farthestPeek, farthestPeek) : 0;
}

void Crawling::adjust(const Shot& shot, Framing& framing) const {
    if (weight() == 0) {
        return;
    }
    const CrawlingSettings& settings = shot.orbit.states.crawling;
    constexpr double screenShare = 0.85;
    const double mostTilt =
        atanDegrees((screenShare + shot.shift.y) * tanDegrees((orbitFov(shot) + settings.fovChange) / 2), 1);
    framing.pivotHeight = between(framing.pivotHeight, settings.height, weight());
    framing.pitch = between(framing.pitch, 0.0, weight());
    framing.tilt = between(framing.tilt, std::min(settings.tilt + peek_, mostTilt), weight());
    framing.fovChange += settings.fovChange * weight();
}

void Swimming::sense(const OrbitFacts& facts, const Context& context) {
    const Subject& subject = context.subject;
    set(subject.state == SubjectState::Swim, facts.shot.orbit.states.swimming.timing, context);
    if (!holds()) {
        return;
    }
    // Down from the head to the feet, or else up from a diver, so that other water overhead is never taken for it.
    const double height = subject.height;
    const double deepestDive = 10 * height;
    const auto feel = [&](double from, double to) {
        return context.scene.sweep(subject.above(from), subject.above(to), 0, Probe::Purpose::Ground,
                                   Filter{tag::water, true});
    };
    Sweep surface = feel(height, height / 10);
    surface = surface.hit ? surface : feel(height, deepestDive);
    surface = surface.hit ? surface : feel(height / 10, -subject.sized(1));
    // With no surface in reach, a diver is deeper still, and otherwise the game has not tagged its water.
    if (surface.hit || atSurface_ > 0) {
        const double depth = surface.hit ? glm::dot(surface.end - subject.feet, subject.up) : 0.75 * height;
        depth_ = depth / subject.scale;
        atSurface_ = smoothStep(2.6 * height, 1.35 * height, depth);
    }
}

void Swimming::adjust(const SwimmingSettings& settings, Framing& framing) const {
    if (afloat() == 0) {
        return;
    }
    framing.pivotHeight = between(framing.pivotHeight, depth_ + settings.height, afloat());
    const double rise = depth_ + settings.clearance - framing.pivotHeight;
    const double lowest = glm::degrees(std::asin(std::clamp(rise / framing.distance, -1.0, 0.8)));
    framing.lowestPitch = between(std::min(framing.pitch, lowest), lowest, afloat());
}

} // namespace sightline::core
