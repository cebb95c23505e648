#include "math/easing.h"
#include "model/character/activities.h"

namespace sightline::model {
namespace {

/// How far below the surface the feet hang.
double draught(const Step& step) {
    return step.settings.swim.depth * step.settings.body.height;
}

} // namespace

std::optional<Swimming> Swimming::begin(const Step& step) {
    if (!step.settings.swim.enabled || step.motion.rise > 0 || step.motion.crawling ||
        !(step.body().waterDepth(step.pose.feet) > draught(step) + 0.01)) {
        return std::nullopt;
    }
    step.motion.grounded = false;
    step.motion.jumpsLeft = step.settings.jump.count;
    return Swimming();
}

bool Swimming::advance(const Step& step) {
    constexpr double surfacingSeconds = 0.6;
    constexpr double fastestSurfacing = 3;
    CharacterPose& pose = step.pose;
    Motion& motion = step.motion;
    const SwimSettings& swim = step.settings.swim;
    const Body body = step.body();
    const std::optional<double> depth = body.waterDepth(pose.feet);
    if (!swim.enabled || !depth || (step.command.pressed.has(Action::Jump) && step.settings.jump.enabled)) {
        return false;
    }
    const double toSurface = *depth - draught(step);
    const std::optional<Body::Ground> bed = body.ground(pose.feet, 0);
    if (bed && bed->walkable && bed->rise > toSurface) {
        step.land(0);
        return false;
    }
    step.face(step.wish());
    step.accelerate(step.wish() * (step.push() > 0 ? swim.speed : 0), swim.acceleration);
    motion.run = core::limitLength(motion.run, swim.speed);
    pose.feet = body.slide(body.separate(pose.feet), motion.run * stepSeconds);

    core::Spring<double> buoyancy{motion.rise};
    double rise = std::min(buoyancy.step(0, toSurface, surfacingSeconds, stepSeconds), fastestSurfacing * stepSeconds);
    motion.rise = std::min(buoyancy.velocity, fastestSurfacing);
    if (const std::optional<Body::Ground> below = body.ground(pose.feet, std::max(-rise, 0.0)); below && rise < 0) {
        rise = std::min(below->rise, 0.0);
        motion.rise = 0;
    }
    pose.feet = body.glide(pose.feet, pose.up * rise);
    pose.state = SubjectState::Swim;
    return true;
}

} // namespace sightline::model
