#include "model/character/activities.h"

namespace sightline::model {
namespace {

constexpr double approachSpeed = 1.2;

} // namespace

std::optional<Sitting> Sitting::begin(const Step& step) {
    const SitSettings& sit = step.settings.sit;
    const CharacterPose& pose = step.pose;
    if (!sit.enabled || pose.idleSeconds < sit.after || step.hasInput()) {
        return std::nullopt;
    }
    Sitting sitting;
    sitting.place_ = pose.feet;
    sitting.facing_ = pose.forward;

    const World& world = step.scenery.world();
    const Body body = step.body();
    const Filter seats{tag::seat, true};
    const dvec3 knee = pose.feet + pose.up * (body.height() / 5);
    const double reach = sit.reach + body.radius();
    const Hit nearest = world.pushOut(toPlain(knee), reach, seats);
    const dvec3 away = core::flatten(toGlm(nearest.normal), pose.up);
    const Ray toSeat{knee, -toGlm(nearest.normal)};
    const double distance = reach - nearest.distance;
    if (!nearest.found || glm::length(away) < 0.5 ||
        castRay(world, toSeat, std::max(distance - 0.05, 0.0), Body::solid)) {
        return sitting;
    }
    const dvec3 facing = glm::normalize(away);
    const dvec3 edge = toSeat.at(distance);
    const Ray down{edge - facing * 0.1 + pose.up * (body.height() / 3), -pose.up};
    const std::optional<SurfacePoint> top = castRay(world, down, body.height() / 2, seats);
    const dvec3 place = pose.feet + core::flatten(edge + facing * (body.radius() + 0.01) - pose.feet, pose.up);
    if (top && body.ground(place, body.stepHeight())) {
        sitting.place_ = place;
        sitting.facing_ = facing;
        sitting.seatHeight_ = glm::dot(top->position - pose.feet, pose.up);
        sitting.approachLeft_ = glm::distance(place, pose.feet) / approachSpeed + 0.5;
    }
    return sitting;
}

bool Sitting::advance(const Step& step) {
    CharacterPose& pose = step.pose;
    if (step.hasInput() || !step.motion.grounded || !step.settings.sit.enabled) {
        return false;
    }
    const dvec3 way = core::flatten(place_ - pose.feet, pose.up);
    const bool arrived = glm::length(way) < 0.02;
    approachLeft_ = arrived ? 0 : approachLeft_ - stepSeconds;
    const bool approaching = approachLeft_ > 0;
    step.motion.run = approaching ? core::limitLength(way / stepSeconds, approachSpeed) : dvec3(0);
    step.face(approaching ? glm::normalize(way) : facing_);
    step.travel();
    pose.state = SubjectState::Sit;
    pose.gesture = approaching ? Gesture::Approaching : Gesture::None;
    pose.seatHeight = arrived ? seatHeight_ : 0;
    return true;
}

} // namespace sightline::model
