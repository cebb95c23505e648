#include "model/audit/rules/rules.h"

namespace sightline::model {

/// Only a player who leaves the camera alone shows what the change itself does. A cover gives time to find one's way.
Verdict ReversalRule::judge(const Glimpse& now) {
    constexpr double mostDegrees = 120;
    if (now.changesShot()) {
        const bool interrupts = now.before.from != nullptr;
        left_ = interrupts ? "" : now.before.showing;
        facing_ = toGlm(now.before.rotation) * -unitZ;
        feet_ = now.subject.feet;
    }
    if (now.frame.coverName != nullptr || now.walk.manner != Walk::Manner::HandsOff) {
        left_.clear();
    }
    if (left_.empty() || (now.frame.from != nullptr && now.frame.progress < 1)) {
        return std::nullopt;
    }
    const std::string left = std::exchange(left_, {});
    const dvec3 facing = toGlm(now.frame.rotation) * -unitZ;
    const double degrees = glm::degrees(std::acos(std::clamp(glm::dot(facing, facing_), -1.0, 1.0)));
    return degrees > mostDegrees ? Verdict({{Cause::Reversal, now.frame.showing, left}, degrees, feet_}) : std::nullopt;
}

} // namespace sightline::model
