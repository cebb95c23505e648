#include "model/character/character.h"

#include "rig/compiled_rig.h"

namespace sightline::model {

CharacterPose standingPose(const Spawn& spawn, const core::WorldSettings& world) {
    const dvec3 up = core::upAt(world, spawn.position);
    const dvec3 anyLevel = core::rotationBetween(unitY, up) * -unitZ;
    return {spawn.position, core::directionOr(core::flatten(spawn.forward, up), anyLevel), up};
}

Character::Character(const Spawn& spawn, const CharacterSettings& settings, const core::WorldSettings& world,
                     Scenery& scenery)
    : pose_(standingPose(spawn, world)) {
    const Command none;
    const Step step{settings, none, scenery, pose_, motion_};
    const Body standing = step.body();
    const Body crawling(scenery.world(), pose_.up, settings, true);
    // Where there is room only to crawl, it starts on its knees.
    motion_.crawling = settings.crawl.enabled && standing.overlap(standing.separate(pose_.feet)) > 0.05 &&
                       crawling.overlap(pose_.feet) < 0.02;
    const Body body = step.body();
    if (const auto ground = body.ground(pose_.feet, body.stepHeight()); ground && ground->walkable) {
        step.land(ground->rise);
    }
}

void Character::step(const Command& command, const CharacterSettings& settings, const core::WorldSettings& world,
                     Scenery& scenery) {
    const dvec3 start = pose_.feet;
    const Step step{settings, command, scenery, pose_, motion_};
    chooseActivity(step);
    pose_.gesture = Gesture::None;
    if (!std::visit([&](auto& activity) { return activity.advance(step); }, activity_)) {
        activity_.emplace<OnFoot>().advance(step);
    }

    // A level step on a sphere would otherwise gain a little height.
    if (world.shape == core::WorldShape::Sphere && pose_.state == SubjectState::Float) {
        pose_.feet = world.center + core::upAt(world, pose_.feet) * glm::distance(start, world.center);
    }
    // A step up or down is no vertical speed.
    const dvec3 moved = (pose_.feet - start) / stepSeconds;
    const bool climbs = pose_.state == SubjectState::Climb;
    pose_.velocity = climbs ? moved : core::flatten(moved, pose_.up) + pose_.up * motion_.rise;
    pose_.idleSeconds = pose_.state == SubjectState::Idle && !step.hasInput() ? pose_.idleSeconds + stepSeconds : 0;

    const dvec3 up = core::upAt(world, pose_.feet);
    const dquat turn = core::rotationBetween(pose_.up, up);
    pose_.up = up;
    pose_.forward = glm::normalize(core::flatten(turn * pose_.forward, up));
    motion_.run = core::flatten(turn * motion_.run, up);
}

void Character::chooseActivity(const Step& step) {
    const auto begins = [&]<class Activity>(const std::optional<Activity>& begun) {
        if (begun) {
            activity_ = *begun;
        }
        return begun.has_value();
    };
    if (std::holds_alternative<Sitting>(activity_) && step.hasInput()) {
        activity_ = OnFoot();
        pose_.state = SubjectState::Idle;
    }
    const bool onFoot = std::holds_alternative<OnFoot>(activity_);
    const bool swimming = std::holds_alternative<Swimming>(activity_);
    if ((onFoot || swimming) && begins(Climbing::begin(step))) {
        return;
    }
    if (!swimming && !std::holds_alternative<Climbing>(activity_) && begins(Swimming::begin(step))) {
        return;
    }
    if (onFoot && !begins(Driving::begin(step)) && !begins(Pushing::begin(step)) && !begins(Interacting::begin(step))) {
        begins(Sitting::begin(step));
    }
}

void Character::letGo() {
    if (std::holds_alternative<Pushing>(activity_) || pose_.gesture == Gesture::PickingUp) {
        activity_ = OnFoot();
    }
}

} // namespace sightline::model
