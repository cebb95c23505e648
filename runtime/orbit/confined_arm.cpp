#include "orbit/confined_arm.h"

#include "math/easing.h"
#include "shots/pan.h"

namespace sightline::core {
namespace {

/// How far a camera rises as the subject comes near, so that it clears the head and has time to turn. Both arms are in
/// the subject's axes.
double riseOverHead(const dvec3& free, const dvec3& held, const Subject& subject) {
    const double room = std::min(subject.sized(2.5), glm::length(free));
    const double reach = std::min(subject.sized(4), horizontalLength(free));
    const double nearness = reach > 0 ? 1 - smoothStep(0, reach, horizontalLength(held)) : 0;
    // A player who looks up is not made to look down.
    const double consent = smoothStep(-12, 0, pitchOf(-free));
    return std::max(room - held.y, 0.0) * nearness * consent;
}

} // namespace

dvec3 ConfinedArm::hold(Index shot, const dvec3& anchor, const dvec3& freeReach, double fov, const Context& context) {
    const Subject& subject = context.subject;
    dvec3 camera = confiner_.hold(shot, anchor + freeReach, context);
    if (!context.shot().orbit.aim.enabled) {
        const double rise = riseOverHead(subject.toLocal(freeReach), subject.toLocal(camera - anchor), subject);
        camera = nearestInConfiner(shot, camera + subject.up * rise, context);
    }
    const Sights sights{subject.toLocal(-freeReach), subject.toLocal(anchor - camera)};
    measureDrift(sights, context);
    watch(sights, fov, context);
    return camera - anchor;
}

/// The subject's own velocity would not do: a camera under a ceiling keeps pace, and a confiner may move.
void ConfinedArm::measureDrift(const Sights& sights, const Context& context) {
    constexpr double smoothingRate = 25;
    if (context.settling || !last_) {
        drift_ = dvec3(0);
    } else if (context.dt > 0) {
        const dvec3 moved = flatten(sights.held - last_->held, unitY);
        // What the player does to the arm is no drift, whether or not the confiner lets it through.
        const dvec3 unasked = moved - flatten(sights.free - last_->free, unitY);
        const dvec3 step = limitLength(unasked, glm::length(moved));
        drift_ += (step / context.dt - drift_) * decayShare(smoothingRate, context.dt);
    }
    last_ = sights;
}

void ConfinedArm::watch(const Sights& sights, double fov, const Context& context) {
    constexpr double panSpeed = 300;
    constexpr double warningSeconds = 0.33;
    constexpr double returnRate = 2;
    const Subject& subject = context.subject;
    const auto& [free, held] = sights;
    const dvec3 direction = directionOr(held, -unitY);
    const dvec3 soon = held + drift_ * warningSeconds;
    isAboutToBePassed_ = glm::dot(flatten(held, unitY), soon) < 0;
    // Right above a subject at rest, its bearing is mostly noise.
    const double trust = smoothStep(0, subject.sized(0.3), horizontalLength(held) + horizontalLength(soon));
    double yaw = yawOf(free) + turn_.yaw;
    if (isAboutToBePassed_) {
        // Part of the turn is made beforehand, so that none of it is hurried.
        const double most = panSpeed * trust * context.dt;
        yaw += std::clamp(wrapDegrees(yawOf(soon) - yaw), -most, most);
        headStart_ = wrapDegrees(yaw - yawOf(held));
    } else {
        // If the subject has stopped short, that part is taken back gently.
        const bool isShort = glm::dot(held, drift_) < 0;
        headStart_ *= isShort ? 1 - decayShare(returnRate, context.dt) : 0;
        const PanLimits limits{panSpeed * trust, fov / 2};
        yaw = panToward(direction, yaw - headStart_, limits, context.realDt(), context.settling) + headStart_;
    }
    const double clearness = smoothStep(subject.sized(0.1), subject.sized(0.8), glm::length(held));
    turn_ = {wrapDegrees(yaw - yawOf(free)), (tiltToward(direction, yaw) - pitchOf(free)) * clearness};
}

} // namespace sightline::core
