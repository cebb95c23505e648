#include "model/audit/fixes.h"
#include "model/project/objects.h"

namespace sightline::model {
namespace {

/// Those on cuts are one finding, of many pairs of shots.
Fixes coverIt(const Finding& finding, const Audit& audit) {
    std::map<std::pair<std::string, std::string>, Finding> pairs;
    for (const Sighting& sighting : finding.sightings) {
        pairs[std::minmax(sighting.fault.culprit, sighting.fault.other)].sightings.push_back(sighting);
    }
    Fixes covers;
    for (const auto& [shots, own] : pairs) {
        covers.push_back(setBlend(own, audit.project(), "Cover It with a 0.6 s Fade", core::BlendStyle::Covered, 0.6));
    }
    QuickFix all = inTurn(covers);
    if (covers.size() > 1) {
        all.label = "Cover " + counted(covers.size(), "Change") + " with 0.6 s Fades";
    }
    return {all};
}

void countOtherCuts(Finding& finding, const Project& /*project*/) {
    std::set<std::pair<std::string, std::string>> pairs;
    for (const Sighting& sighting : finding.sightings) {
        pairs.insert(std::minmax(sighting.fault.culprit, sighting.fault.other));
    }
    if (pairs.size() > 1) {
        finding.message += " So do the cuts between " + counted(pairs.size() - 1, "other pair") + " of shots.";
    }
}

const Cause reversalCause{
    .rule = reversalRule,
    .name = "reversal",
    .title = "View turns about",
    .message = "Changing from “{1}” to “{0}” turns the view by {2:.0f}°, so the player loses their bearings.",
    .advice = "Aim the two shots more alike, or cover the change.",
    .hasOnePlace = true,
    .isOfBlend = true,
    .hasOwnPosition = true,
    .fixes = coverIt,
};

const Cause reversingCutCause{
    .rule = reversalRule,
    .name = "reversing_cut",
    .title = "Cuts turn the view round",
    .message = "The cut from “{1}” to “{0}” turns the view by {2:.0f}°.",
    .advice = "If that is meant, accept them all at once. Otherwise aim the shots more alike, or cover the change.",
    .hasOnePlace = true,
    .isMeant = true,
    .hasOwnPosition = true,
    .refine = countOtherCuts,
    .fixes = coverIt,
};

/// Two views that look steeply down can be close, and still have opposite ways up the screen.
double turnBetween(const dquat& first, const dquat& second, const dvec3& up) {
    const auto degreesApart = [](const dvec3& a, const dvec3& b) {
        return core::atanDegrees(glm::length(glm::cross(a, b)), glm::dot(a, b));
    };
    return std::max(degreesApart(first * unitZ, second * unitZ),
                    degreesApart(core::flatten(first * unitX, up), core::flatten(second * unitX, up)));
}

/// Only a player who leaves the camera alone shows what the change itself does. A cover gives time to find one's way.
class ReversalWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        constexpr double mostDegrees = 120;
        if (now.changesShot()) {
            const std::span<const Event> events = now.director.events();
            const bool interrupts = now.before.from != nullptr;
            const bool isWaiting =
                now.shot == nullptr || findNamed(now.project.rig.shots, now.before.showing) == nullptr;
            left_ = interrupts || isWaiting ? "" : now.before.showing;
            rotation_ = toGlm(now.before.rotation);
            feet_ = now.subject.feet;
            isMeant_ = now.frame.cut && std::ranges::count(events, Event::Kind::BlendBlocked, &Event::kind) == 0;
        }
        if (now.frame.coverName != nullptr || !now.isLeftAlone) {
            left_.clear();
        }
        if (left_.empty() || (now.frame.from != nullptr && now.frame.progress < 1)) {
            return std::nullopt;
        }
        const Fault fault{isMeant_ ? &reversingCutCause : &reversalCause, now.frame.showing, std::exchange(left_, {})};
        const double degrees = turnBetween(rotation_, toGlm(now.frame.rotation), now.subject.up);
        return degrees > mostDegrees ? Verdict({fault, degrees, feet_}) : std::nullopt;
    }

private:
    std::string left_; ///< Empty while no change is under way.
    dquat rotation_ = noRotation;
    dvec3 feet_{0};
    bool isMeant_ = false;
};

} // namespace

const Rule reversalRule{
    .name = "reversal",
    .causes = {&reversalCause, &reversingCutCause},
    .watch = watchWith<ReversalWatcher>,
};

} // namespace sightline::model
