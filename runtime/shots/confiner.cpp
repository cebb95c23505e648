#include "shots/confiner.h"

#include <utility>

namespace sightline::core {
namespace {

/// It is slower near the subject, since the view must turn with it.
double detourSpeed(const dvec3& camera, const Subject& subject) {
    constexpr double radiansASecond = 2;
    const double distance = glm::length(flatten(camera - subject.feet, subject.up));
    return std::clamp(distance * radiansASecond, subject.sized(2.5), subject.sized(12));
}

} // namespace

dvec3 Confiner::hold(Index shot, const dvec3& position, const Context& context) {
    const Index confiner = context.rig.shots[shot].confiner;
    if (confiner == none || context.shot().confiner.picture) {
        held_.reset();
        return position;
    }
    const CompiledZone& zone = context.rig.zones[confiner];
    const dvec3 free = context.anchors.carryBack(zone.anchor, position);
    const double moved = glm::distance(std::exchange(free_, free), free);
    dvec3 next = zone.volume.confine(free, context.shot().confiner.slowing);
    if (held_ && !context.settling) {
        const double speed = detourSpeed(context.anchors.carry(zone.anchor, *held_), context.subject);
        next = zone.volume.stepWithin(*held_, next, std::max(1.2 * moved, speed * context.realDt()));
    }
    held_ = next;
    return context.anchors.carry(zone.anchor, next);
}

dvec3 nearestInConfiner(Index shot, const dvec3& position, const Context& context) {
    const CompiledZone& zone = context.rig.zones[context.rig.shots[shot].confiner];
    return context.anchors.carry(zone.anchor, zone.volume.confine(context.anchors.carryBack(zone.anchor, position), 0));
}

} // namespace sightline::core
