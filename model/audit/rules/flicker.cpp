#include "model/audit/fixes.h"
#include "model/project/objects.h"

#include <deque>
#include <fmt/format.h>

namespace sightline::model {
namespace {

Fixes widenMargins(const Finding& finding, const Audit& audit) {
    constexpr double margin = 1.5;
    Ids zones;
    for (const core::Zone& zone : audit.project().rig.zones) {
        if (zone.exitMargin < margin && std::ranges::count(finding.objects, zone.name) > 0) {
            zones.push_back(zone.id);
        }
    }
    if (zones.empty()) {
        return {};
    }
    return {{fmt::format("Widen the Exit Margins of {} to {} m", counted(zones.size(), "Zone"), margin),
             [=](Project& project) {
                 for (core::Zone& zone : project.rig.zones) {
                     zone.exitMargin = isAmong(zones, zone.id) ? margin : zone.exitMargin;
                 }
             }}};
}

const Cause flickerCause{
    .rule = flickerRule,
    .name = "flicker",
    .title = "Shots flicker",
    .message = "Walking straight through here changes the shot three times within 2 s, as between “{0}” and “{1}”.",
    .advice = "Close the gaps between the zones, widen their exit margins, or make one zone of them.",
    .fixes = widenMargins,
};

/// A player who turns back, jumps about, drives or raises a flag has asked for the changes, so only a straight walk
/// counts.
class FlickerWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        constexpr double within = 2;
        constexpr double straight = 0.6;
        const dvec3 course = core::directionOr(core::flatten(now.subject.velocity, now.subject.up), dvec3(0));
        const bool turns = !changes_.empty() && glm::dot(course, changes_.front().course) < straight;
        const bool flagsChanged = flags_ != now.input.flags.size();
        flags_ = now.input.flags.size();
        if (turns || flagsChanged || now.subject.state == SubjectState::Jump ||
            now.subject.state == SubjectState::Drive) {
            changes_.clear();
            return std::nullopt;
        }
        // The changes within a sequence or a best-of are the designer's own.
        if (std::string_view(now.frame.shot) == now.before.shot) {
            return std::nullopt;
        }
        const std::span<const char* const> zones = now.director.zones();
        changes_.push_back({now.time, course, {zones.begin(), zones.end()}});
        if (changes_.size() < 3) {
            return std::nullopt;
        }
        const Change first = changes_.front();
        changes_.pop_front();
        const double seconds = now.time - first.time;
        if (seconds > within) {
            return std::nullopt;
        }
        const auto [one, other] = std::minmax<std::string>({now.frame.shot, now.before.shot});
        Sighting sighting{{&flickerCause, one, other}, 3 / seconds};
        sighting.zones = first.zones;
        sighting.zones.insert(sighting.zones.end(), changes_.front().zones.begin(), changes_.front().zones.end());
        return sighting;
    }

private:
    struct Change {
        double time;
        dvec3 course;
        core::Names zones;
    };

    std::deque<Change> changes_;
    std::size_t flags_ = 0;
};

} // namespace

const Rule flickerRule{
    .name = "flicker",
    .causes = {&flickerCause},
    .blames = Blame::ZoneEdges,
    .watch = watchWith<FlickerWatcher>,
};

} // namespace sightline::model
