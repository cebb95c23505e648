#include "model/character/activities.h"

namespace sightline::model {

namespace {

/// What the whisker missed because the character is not quite facing it.
std::optional<SurfacePoint> nearestBeside(const Step& step) {
    const Body body = step.body();
    const World& world = step.scenery.world();
    const dvec3 hips = step.pose.feet + step.pose.up * (body.height() * 0.4);
    const double reach = body.radius() + step.settings.interact.reach * 0.7;
    const Hit hit = world.pushOut(toPlain(hips), reach, {tag::item | tag::npc, true});
    const Ray sight{hips, -toGlm(hit.normal)};
    const double distance = reach - hit.distance;
    if (!hit.found || castRay(world, sight, std::max(distance - 0.05, 0.0), Body::solid)) {
        return std::nullopt;
    }
    return SurfacePoint{sight.at(distance), toGlm(hit.normal), distance, hit.tags};
}

} // namespace

std::optional<Interacting> Interacting::begin(const Step& step) {
    const bool idle = step.pose.state <= SubjectState::Run && step.push() == 0;
    if (!step.settings.interact.enabled || !step.command.pressed.has(Action::Interact) || !idle) {
        return std::nullopt;
    }
    const Scenery& scenery = step.scenery;
    std::optional<std::size_t> thing = step.command.target;
    if (!thing || !(scenery.has(*thing, "item") || scenery.has(*thing, "npc"))) {
        std::optional<SurfacePoint> touch = step.feel(step.settings.interact.reach, tag::item | tag::npc);
        touch = touch ? touch : nearestBeside(step);
        thing =
            touch ? scenery.nearest(touch->position, (touch->tags & tag::item) != 0 ? "item" : "npc") : std::nullopt;
    }
    Interacting interacting;
    interacting.point_ = thing ? scenery.centerOf(*thing) : step.pose.feet + step.pose.forward;
    if (thing) {
        interacting.thing_ = *thing;
        interacting.gesture_ = scenery.has(*thing, "item") ? Gesture::PickingUp : Gesture::Talking;
    }
    return interacting;
}

bool Interacting::advance(const Step& step) {
    CharacterPose& pose = step.pose;
    const double progress = seconds_ / step.settings.interact.seconds;
    const bool pressedAgain = seconds_ > 0 && step.command.pressed.has(Action::Interact);
    const bool over = gesture_ == Gesture::Talking ? pressedAgain : progress >= 1;
    const bool walksOff =
        gesture_ == Gesture::Shrugging && (step.push() > 0 || (seconds_ > 0 && step.command.pressed.bits != 0));
    if (over || walksOff || !step.settings.interact.enabled) {
        return false;
    }
    seconds_ += stepSeconds;
    if (gesture_ == Gesture::PickingUp && progress >= 0.5 && step.scenery.has(thing_, "item")) {
        step.scenery.take(thing_);
    }
    step.motion.run = dvec3(0);
    step.face(core::directionOr(core::flatten(point_ - pose.feet, pose.up), pose.forward));
    step.travel();
    pose.state = SubjectState::Interact;
    pose.gesture = gesture_;
    pose.progress = std::min(progress, 1.0);
    pose.reach = point_;
    return true;
}

} // namespace sightline::model
