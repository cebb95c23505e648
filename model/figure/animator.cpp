#include "model/figure/animator.h"

#include "model/character/body.h"

namespace sightline::model {
namespace {

/// Standing, walking and running are one posture, which follows the speed.
int postureKind(const CharacterPose& pose) {
    const bool onFoot = pose.state <= SubjectState::Run || pose.gesture == Gesture::Approaching;
    return onFoot ? (pose.idleSeconds > 0 ? -1 : 0) : static_cast<int>(pose.state);
}

} // namespace

void Animator::update(const CharacterPose& pose, const CharacterSettings& settings, const World& world,
                      std::optional<double> viewPitch, double dt) {
    const Skeleton frame = standingSkeleton(pose, settings.body.height);
    rhythm_.crawlHeight = settings.crawl.height / frame.scale;
    rhythm_.fidgets = !viewPitch;
    keepTime(pose, frame, dt);
    Posture posture = ease(pose, postureOf(pose, rhythm_, settings.idle), dt);
    absorb(pose, frame, posture, dt);
    const std::array<dquat, 2> soles = plant(frame, world, posture, dt);
    if (viewPitch) {
        posture.head = {*viewPitch, 0};
    }
    skeleton_ = Skeleton(posture);
    skeleton_.origin = frame.origin;
    skeleton_.rotation = frame.rotation;
    skeleton_.scale = frame.scale;
    skeleton_.state = pose.state;
    for (std::size_t index = 0; index < 2; ++index) {
        skeleton_.feet.at(index) = soles.at(index) * skeleton_.feet.at(index);
    }
    last_ = pose;
}

void Animator::keepTime(const CharacterPose& pose, const Skeleton& frame, double dt) {
    const dquat toLocal = glm::conjugate(frame.rotation);
    const dvec3 velocity = toLocal * pose.velocity / frame.scale;
    const double speed =
        pose.state == SubjectState::Climb ? velocity.y + std::abs(velocity.x) : core::horizontalLength(velocity);
    rhythm_.time += dt;
    rhythm_.velocity = core::between(rhythm_.velocity, velocity, core::decayShare(16, dt));
    rhythm_.phase += speed * dt / cycleLength(pose.state, core::horizontalLength(rhythm_.velocity));
    rhythm_.reach = toLocal * (pose.reach - pose.feet) / frame.scale;
    rhythm_.seatHeight = pose.seatHeight / frame.scale;
    if (last_ && dt > 0) {
        const dvec3 felt = core::limitLength(toLocal * (pose.velocity - last_->velocity) / dt, 30);
        acceleration_ = core::between(acceleration_, felt, core::decayShare(8, dt));
    }
}

Posture Animator::ease(const CharacterPose& pose, const Posture& wanted, double dt) {
    if (last_ && postureKind(*last_) != postureKind(pose)) {
        from_ = shown_;
        eased_ = 0;
    }
    const bool slow = pose.state == SubjectState::Sit || pose.state == SubjectState::Crawl;
    eased_ = std::min(eased_ + dt / (slow ? 0.45 : 0.18), 1.0);
    shown_ = mix(from_, wanted, core::smoothStep(eased_));
    return shown_;
}

/// The knees take up landings and stairs, and the torso leans into a change of speed.
void Animator::absorb(const CharacterPose& pose, const Skeleton& frame, Posture& posture, double dt) {
    constexpr double deepest = 0.42;
    const bool onFoot = pose.state <= SubjectState::Run;
    if (last_ && onFoot && isAirborne(last_->state)) {
        rising_.velocity = std::max(glm::dot(last_->velocity, pose.up), -16.0) * 0.8;
    } else if (last_ && onFoot && last_->state <= SubjectState::Run) {
        // On an even slope the hips keep up, so only what is steeper than that is held back.
        const dvec3 moved = (pose.feet - last_->feet) / frame.scale;
        const double rise = glm::dot(moved, pose.up);
        const double even = glm::length(core::flatten(moved, pose.up)) * 0.6;
        sink_ -= rise - std::clamp(rise, -even, even);
    }
    sink_ = std::clamp(rising_.step(sink_, 0, 0.3, dt), -deepest, deepest / 2);
    const double leaning = posture.planted;
    posture.torso += dvec3(-acceleration_.z * 0.5 - std::min(sink_, 0.0) * 60, 0, -acceleration_.x * 0.6) * leaning;
    posture.hips.y += sink_ * leaning;
    for (dvec3& hand : posture.hands) {
        hand.y += sink_ * leaning;
    }
}

/// Sets each foot on the ground beneath it, and lowers the hips until both reach. Returns how the soles tilt.
std::array<dquat, 2> Animator::plant(const Skeleton& frame, const World& world, Posture& posture, double dt) {
    constexpr double range = 0.5;
    std::array<dquat, 2> soles{noRotation, noRotation};
    const dvec3 up = frame.rotation * unitY;
    double stoop = 0;
    for (std::size_t index = 0; index < 2 && posture.planted > 0; ++index) {
        dvec3& ankle = posture.ankles.at(index);
        const Ray down{frame.toWorld({ankle.x, range, ankle.z}), -up};
        const std::optional<SurfacePoint> ground = castRay(world, down, 2 * range * frame.scale, Body::solid);
        if (ground && glm::dot(ground->normal, up) > 0.5) {
            ankle.y += (range - ground->distance / frame.scale) * posture.planted;
            const dvec3 normal = glm::conjugate(frame.rotation) * ground->normal;
            soles.at(index) =
                core::rotationBetween(unitY, glm::normalize(core::between(unitY, normal, posture.planted)));
        }
        const double leg = 2 * Skeleton::legBone - 0.005;
        const double aside = std::min(std::abs(ankle.z - posture.hips.z), leg * 0.8);
        stoop = std::max(stoop, posture.hips.y - 0.02 - ankle.y - std::sqrt(leg * leg - aside * aside));
    }
    stoop_ = core::between(stoop_, stoop * posture.planted, last_ ? core::decayShare(14, dt) : 1);
    posture.hips.y -= stoop_;
    for (dvec3& hand : posture.hands) {
        hand.y -= stoop_;
    }
    return soles;
}

} // namespace sightline::model
