#include "model/audit/rules/rules.h"

namespace sightline::model {

/// A player who turns back, jumps about or raises a flag has asked for the changes, so only a straight walk counts.
Verdict FlickerRule::judge(const Glimpse& now) {
    constexpr double within = 2;
    constexpr double straight = 0.85;
    const dvec3& feet = now.subject.feet;
    walked_ += glm::distance(feet, feet_.value_or(feet));
    feet_ = feet;
    const bool flagsChanged = std::exchange(flags_, now.session.flags().size()) != now.session.flags().size();
    if (flagsChanged || now.subject.state == SubjectState::Jump) {
        changes_.clear();
        return std::nullopt;
    }
    if (!now.changesShot()) {
        return std::nullopt;
    }
    const std::span<const char* const> zones = now.session.director().zones();
    changes_.push_back({now.session.time(), feet, walked_, now.before.shot, {zones.begin(), zones.end()}});
    if (changes_.size() < 3) {
        return std::nullopt;
    }
    const Change first = changes_.front();
    changes_.pop_front();
    const double seconds = now.session.time() - first.time;
    if (seconds > within || glm::distance(feet, first.feet) < straight * (walked_ - first.walked)) {
        return std::nullopt;
    }
    const auto [one, other] = std::minmax<std::string>({now.frame.shot, now.before.shot});
    Sighting sighting{{Cause::Flicker, one, other}, 3 / seconds};
    sighting.zones = first.zones;
    sighting.zones.insert(sighting.zones.end(), changes_.front().zones.begin(), changes_.front().zones.end());
    return sighting;
}

} // namespace sightline::model
