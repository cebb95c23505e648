#include "model/character/activities.h"

namespace sightline::model {
namespace {

bool runs(const Step& step) {
    return step.settings.run.enabled && step.push() >= step.settings.run.push;
}

double wantedSpeed(const Step& step) {
    if (step.push() == 0) {
        return 0;
    }
    if (step.motion.crawling) {
        return step.settings.crawl.speed;
    }
    return runs(step) ? step.settings.run.speed : step.settings.walk.speed;
}

bool canStand(const Step& step) {
    const double extra = step.settings.body.height - step.body().height();
    const Body standing(step.scenery.world(), step.pose.up, step.settings);
    const bool fitsBetweenWalls = standing.overlap(standing.separate(step.pose.feet)) < 0.015;
    return fitsBetweenWalls && step.body().headroom(step.pose.feet, extra) >= extra - 0.01;
}

SubjectState stateOf(const Step& step) {
    if (step.motion.crawling) {
        return SubjectState::Crawl;
    }
    if (!step.motion.grounded) {
        return step.motion.rise > 0 ? SubjectState::Jump : SubjectState::Fall;
    }
    if (step.push() == 0) {
        return SubjectState::Idle;
    }
    return runs(step) ? SubjectState::Run : SubjectState::Walk;
}

} // namespace

bool OnFoot::advance(const Step& step) {
    Motion& motion = step.motion;
    const CharacterSettings& settings = step.settings;
    toggleCrawl(step);
    step.face(step.wish());
    if (motion.grounded) {
        step.accelerate(step.wish() * wantedSpeed(step), settings.walk.acceleration);
    }
    // With no room to stand it scrambles, so that a low pit is no trap.
    if (step.command.pressed.has(Action::Jump) && settings.jump.enabled && motion.jumpsLeft > 0) {
        --motion.jumpsLeft;
        motion.rise = std::sqrt(2 * settings.body.gravity * settings.jump.height);
        motion.grounded = false;
    }
    const bool falling = !motion.grounded && motion.rise <= 0 && !motion.crawling;
    if (falling && settings.floating.enabled && step.command.held.has(Action::Jump)) {
        hover(step);
        return true;
    }
    if (!motion.grounded) {
        steerInAir(step);
    }
    step.travel();
    step.pose.state = stateOf(step);
    return true;
}

void OnFoot::toggleCrawl(const Step& step) {
    Motion& motion = step.motion;
    const bool pressed = step.command.pressed.has(Action::Crawl);
    if (!motion.crawling) {
        motion.crawling = pressed && motion.grounded && step.settings.crawl.enabled;
        return;
    }
    const bool drowning = step.body().waterDepth(step.pose.feet) > step.body().height() * 0.75;
    const bool jumps = step.command.pressed.has(Action::Jump);
    if ((pressed || jumps || drowning || !step.settings.crawl.enabled) && canStand(step)) {
        motion.crawling = false;
    }
}

void OnFoot::steerInAir(const Step& step) {
    if (step.push() == 0) {
        return;
    }
    const JumpSettings& jump = step.settings.jump;
    const dvec3 wish = step.wish();
    const double speed = glm::length(step.motion.run);
    if (speed < jump.drift) {
        step.accelerate(wish * jump.drift, step.settings.walk.acceleration / 3);
        return;
    }
    // A stick that is pulled back brakes, and does not swing the jump round.
    constexpr double widestSteer = 120;
    const dvec3 course = core::directionOr(step.motion.run, wish);
    const bool steers = std::abs(step.angleBetween(course, wish)) <= widestSteer;
    const double slowest = steers ? std::min(speed, wantedSpeed(step)) : 0;
    const dvec3 direction = steers ? step.turned(course, wish, jump.turnSpeed) : course;
    step.motion.run = direction * std::max(speed - jump.braking * stepSeconds, slowest);
}

void OnFoot::hover(const Step& step) {
    CharacterPose& pose = step.pose;
    const SwimSettings& swim = step.settings.swim;
    const Body body = step.body();
    step.motion.rise = 0;
    step.accelerate(step.wish() * (step.push() > 0 ? swim.speed : 0), swim.acceleration);
    step.motion.run = core::limitLength(step.motion.run, swim.speed);
    pose.feet = body.slide(pose.feet, step.motion.run * stepSeconds);
    pose.state = SubjectState::Float;
    if (const std::optional<Body::Ground> ground = body.ground(pose.feet, 0); ground && ground->walkable) {
        step.land(body.headroom(pose.feet, std::max(ground->rise, 0.0)));
    }
}

} // namespace sightline::model
