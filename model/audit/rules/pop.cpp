#include "math/angles.h"
#include "model/audit/rules/rules.h"

namespace sightline::model {

/// A quick but even movement is no pop, so a frame must also move far more than the one before it, or be violent.
Verdict PopRule::judge(const Glimpse& now) {
    constexpr double mostMetres = 0.5;
    constexpr double mostDegrees = 10;
    const Frame& frame = now.frame;
    const Frame& before = now.before;
    const dvec3 step = toGlm(frame.position) - toGlm(before.position);
    const dvec3 travel = now.subject.feet - feet_.value_or(now.subject.feet);
    const double move = std::min(glm::length(step), glm::length(step - travel));
    const double turn = core::degreesBetween(toGlm(frame.rotation), toGlm(before.rotation));
    const bool isViolent = move > 4 * mostMetres || turn > 2 * mostDegrees;
    const bool jumps =
        isViolent || move > std::max(mostMetres, 2.5 * lastMove_) || turn > std::max(mostDegrees, 2.5 * lastTurn_);
    feet_ = now.subject.feet;
    lastMove_ = move;
    lastTurn_ = turn;
    if (!jumps || frame.cut) {
        return std::nullopt;
    }
    const double amount = std::max(move, turn * mostMetres / mostDegrees);
    const bool blendBegins =
        frame.from != nullptr && (now.changesShot() || before.progress < 0.1 || (isViolent && !frame.obstructed));
    if (blendBegins) {
        const double gain = frame.progress - (now.changesShot() ? 0 : before.progress);
        return gain > 0.2 || isViolent ? Verdict({{Cause::SuddenBlend, frame.showing, frame.from}, amount})
                                       : std::nullopt;
    }
    return Sighting{{frame.obstructed ? Cause::PulledIn : Cause::Jolt, frame.showing}, amount};
}

} // namespace sightline::model
