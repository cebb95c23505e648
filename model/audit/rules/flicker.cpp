#include "model/audit/rules/rules.h"

namespace sightline::model {

/// A player who turns back, jumps about or raises a flag has asked for the changes, so only a straight walk counts.
Verdict FlickerRule::judge(const Glimpse& now) {
    constexpr double within = 2;
    constexpr double straight = 0.6;
    const dvec3 course = core::directionOr(core::flatten(now.subject.velocity, now.subject.up), dvec3(0));
    const bool turns = !changes_.empty() && glm::dot(course, changes_.front().course) < straight;
    const bool flagsChanged = flags_ != now.session.flags().size();
    flags_ = now.session.flags().size();
    if (turns || flagsChanged || now.subject.state == SubjectState::Jump) {
        changes_.clear();
        return std::nullopt;
    }
    // The changes within a sequence or a best-of are the designer's own.
    if (std::string_view(now.frame.shot) == now.before.shot) {
        return std::nullopt;
    }
    const std::span<const char* const> zones = now.session.director().zones();
    changes_.push_back({now.session.time(), course, {zones.begin(), zones.end()}});
    if (changes_.size() < 3) {
        return std::nullopt;
    }
    const Change first = changes_.front();
    changes_.pop_front();
    const double seconds = now.session.time() - first.time;
    if (seconds > within) {
        return std::nullopt;
    }
    const auto [one, other] = std::minmax<std::string>({now.frame.shot, now.before.shot});
    Sighting sighting{{Cause::Flicker, one, other}, 3 / seconds};
    sighting.zones = first.zones;
    sighting.zones.insert(sighting.zones.end(), changes_.front().zones.begin(), changes_.front().zones.end());
    return sighting;
}

} // namespace sightline::model
