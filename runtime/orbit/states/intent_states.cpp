#include "orbit/states/intent_states.h"

#include "rig/curves.h"

namespace sightline::core {
namespace {

/// A stick pushed sideways is never quite level, and must not end a state by that.
bool pushesBack(double sign, const OrbitFacts& facts, const Context& context) {
    const bool deliberate = std::abs(context.input.stick.y) > 0.2 || context.input.mouse.y != 0;
    return deliberate && facts.look.pitch * sign < 0;
}

} // namespace

bool PushSensor::pushed(double sign, const PushSettings& settings, const OrbitFacts& facts, const Context& context) {
    // At high frame rates a moving mouse reports nothing in some frames.
    constexpr double longestGap = 0.05;
    const bool thatWay = facts.look.pitch * sign > 0;
    restedFor_ = thatWay && context.input.mouse.y != 0 ? 0 : restedFor_ + context.dt;
    const bool keepsMoving = restedFor_ == 0 || (movedFor_ > 0 && restedFor_ <= longestGap);
    movedFor_ = keepsMoving ? movedFor_ + context.dt : 0;
    const bool firm = std::abs(context.input.stick.y) > settings.stick;
    return thatWay && (firm || movedFor_ + timeSlack >= settings.mouseSeconds);
}

void LookUp::sense(const OrbitFacts& facts, bool outranked, const Context& context) {
    const LookUpSettings& settings = facts.shot.orbit.states.lookUp;
    const bool low = facts.grounded || facts.pitch <= lowestPitch(facts.span) + settings.push.within;
    const bool pushed = push_.pushed(-1, settings.push, facts, context);
    latched_ = (latched_ || (pushed && low)) && context.subject.isStill() && !pushesBack(-1, facts, context);
    set(latched_ && !outranked, settings.timing, context);
}

void LookUp::adjust(const LookUpSettings& settings, Framing& framing) const {
    framing.pivotHeight -= std::min(settings.sink, framing.pivotHeight * 0.7) * weight();
    framing.tilt += settings.tilt * weight();
    framing.fovChange += settings.fovChange * weight();
}

void Above::sense(const OrbitFacts& facts, bool outranked, const Context& context) {
    const AboveSettings& settings = facts.shot.orbit.states.above;
    const bool high = facts.pitch >= highestPitch(facts.span) - settings.push.within;
    const bool pushed = push_.pushed(1, settings.push, facts, context);
    latched_ = (latched_ || (pushed && high)) && !pushesBack(1, facts, context);
    set(latched_ && !outranked, settings.timing, context);
}

void Above::adjust(const AboveSettings& settings, Framing& framing) const {
    framing.distance += settings.drawBack * weight();
    framing.pitch = between(framing.pitch, std::max(framing.pitch, settings.pitch), weight());
    framing.fovChange += settings.fovChange * weight();
}

void Circling::sense(const OrbitFacts& facts, bool outranked, const Context& context) {
    const CirclingSettings& settings = facts.shot.orbit.states.waiting;
    set(context.waiting && !outranked, settings.timing, context);
    if (holds()) {
        circled_ = wrapDegrees(circled_ + settings.speed * weight() * context.dt);
        unwinding_ = {};
    } else if (context.settling) {
        *this = {};
    } else {
        circled_ = unwinding_.step(circled_, 0, settings.timing.easeOut, context.dt);
    }
}

void Circling::adjust(const Shot& shot, const SubjectSettings& subject, Framing& framing) const {
    framing.yaw += circled_;
    if (weight() == 0) {
        return;
    }
    const CirclingSettings& settings = shot.orbit.states.waiting;
    const double halfView = tanDegrees(orbitFov(shot) / 2) * std::max(0.9 - std::abs(shot.shift.y), 0.2);
    const double wholeFigure = std::max(framing.pivotHeight, subject.height - framing.pivotHeight) / halfView;
    framing.distance = between(framing.distance, std::max(framing.distance + settings.drawBack, wholeFigure), weight());
    framing.pitch = between(framing.pitch, settings.pitch, weight());
    framing.tilt *= 1 - weight();
}

} // namespace sightline::core
