#include "orbit/confinement.h"

#include "orbit/framing.h"
#include "shots/pan.h"

namespace sightline::core {
namespace {

/// How far a camera rises as the subject comes near, so that it clears the head and has time to turn. Both arms are in
/// the subject's axes.
double riseOverHead(const dvec3& free, const dvec3& held, const Subject& subject) {
    const double room = std::min(subject.sized(2.5), glm::length(free));
    const double reach = std::min(subject.sized(4), horizontalLength(free));
    const double nearness = reach > 0 ? 1 - smoothStep(0, reach, horizontalLength(held)) : 0;
    return std::max(room - held.y, 0.0) * nearness;
}

} // namespace

dvec3 Confinement::hold(Index shot, const dvec3& anchor, const dvec3& freeReach, const Context& context) {
    const Subject& subject = context.subject;
    const dvec3 held = confiner_.hold(shot, anchor + freeReach, context);
    const double rise = riseOverHead(subject.toLocal(freeReach), subject.toLocal(held - anchor), subject);
    const dvec3 reach = nearestInConfiner(shot, held + subject.up * rise, context) - anchor;
    watch(subject.toLocal(-freeReach), subject.toLocal(-reach), context);
    return reach;
}

/// Both lead from the camera to the subject.
void Confinement::watch(const dvec3& free, const dvec3& held, const Context& context) {
    constexpr double panSpeed = 300;
    constexpr double quarterTurnSeconds = 90 / panSpeed;
    const dvec3 direction = directionOr(held, -unitY);
    // As far as the confiner holds the camera back, it does not keep pace with the subject.
    const double heldBack = smoothStep(0, context.subject.sized(1), glm::distance(free, held));
    const dvec3 soon = held + context.subject.velocity * (quarterTurnSeconds * heldBack);
    isPassing_ = glm::dot(flatten(held, unitY), soon) < 0;
    // Right above a subject at rest, its bearing is mostly noise.
    const double speed = panSpeed * smoothStep(0, 0.3, horizontalLength(held) + horizontalLength(soon));
    double yaw = yawOf(free) + turn_.yaw;
    if (isPassing_ && !context.settling) {
        // Half of the turn is made beforehand, so that none of it is hurried.
        const double most = speed * context.realDt();
        yaw += std::clamp(wrapDegrees(yawOf(soon) - yaw), -most, most);
    } else {
        const PanLimits limits{speed, orbitFov(context.shot()) / 2};
        yaw = panToward(direction, yaw, limits, context.realDt(), context.settling);
    }
    turn_.yaw = wrapDegrees(yaw - yawOf(free));
    turn_.pitch = (tiltToward(direction, yaw) - pitchOf(free)) * smoothStep(0.1, 0.8, glm::length(held));
}

} // namespace sightline::core
