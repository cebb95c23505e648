#include "model/character/activities.h"

namespace sightline::model {

std::optional<Driving> Driving::begin(const Step& step) {
    if (!step.settings.drive.enabled || !step.command.pressed.has(Action::Drive) || step.motion.crawling) {
        return std::nullopt;
    }
    Driving driving;
    driving.heading_ = step.pose.forward;
    driving.speed_ = std::max(glm::dot(step.motion.run, step.pose.forward), 0.0);
    return driving;
}

bool Driving::advance(const Step& step) {
    const DriveSettings& drive = step.settings.drive;
    CharacterPose& pose = step.pose;
    if (!drive.enabled || (pose.state == SubjectState::Drive && step.command.pressed.has(Action::Drive))) {
        return false;
    }
    heading_ = core::directionOr(core::flatten(heading_, pose.up), pose.forward);
    if (step.motion.grounded) {
        const bool steers = step.push() > 0 && std::abs(step.angleBetween(heading_, step.wish())) <= drive.stickAngle;
        const double wanted = steers ? drive.topSpeed * step.push() : 0;
        heading_ = steers ? step.turned(heading_, step.wish(), drive.turnSpeed) : heading_;
        speed_ += std::clamp(wanted - speed_, -drive.braking * stepSeconds, drive.acceleration * stepSeconds);
    }
    const dvec3 start = pose.feet;
    step.motion.run = heading_ * speed_;
    step.travel();
    // A crash takes its speed, and a graze does not.
    if (const double made = glm::dot(pose.feet - start, heading_) / stepSeconds; made < speed_ / 2) {
        speed_ = std::min(speed_, std::max(speed_ * 0.8, step.settings.walk.speed));
    }
    step.face(heading_);
    pose.state = SubjectState::Drive;
    return true;
}

} // namespace sightline::model
