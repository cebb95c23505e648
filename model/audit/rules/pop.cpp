#include "math/angles.h"
#include "model/audit/fixes.h"
#include "model/audit/rules/arm.h"

namespace sightline::model {
namespace {

const Cause pulledInCause{
    .rule = popRule,
    .name = "pulled_in",
    .title = "Camera jumps in",
    .message = "Something comes between “{0}” and the player, and the camera jumps by {2:.1f} m.",
    .advice =
        "Put a clear volume over small clutter, a blocking volume round a sharp corner, or use a shorter shot here.",
    .fixes = calmOrbit,
};

const Cause suddenBlendCause{
    .rule = popRule,
    .name = "sudden_blend",
    .title = "Blend is too quick",
    .message = "The blend from “{1}” to “{0}” is so quick that the view jumps in one frame.",
    .advice = "Lengthen it, or make it a cut, so that the game knows of it.",
    .hasOnePlace = true,
    .isOfBlend = true,
    .fixes = makeItACut,
};

const Cause joltCause{
    .rule = popRule,
    .name = "jolt",
    .title = "View jumps",
    .message = "The view of “{0}” jumps here with no cut.",
    .advice =
        "Replay it slowly to see what moves it. The player, or a blend, may be passing close to the camera or a wall.",
};

/// A quick but even movement is no pop, so a frame must also move far more than the one before it, or be violent.
class PopWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        // A slow frame has more to do.
        const double frames = std::max(now.dt * 60, 1.0);
        const double mostMetres = 0.5 * now.scale() * frames;
        const double mostDegrees = 10 * frames;
        const Frame& frame = now.frame;
        const Frame& before = now.before;
        const dvec3 step = toGlm(frame.position) - toGlm(before.position);
        const dvec3 travel = now.subject.feet - feet_.value_or(now.subject.feet);
        const double length = now.steadyArmLength();
        // The mouse turns the view as suddenly as the player likes, so only the arm's length then counts.
        const bool flicks = toGlm(now.input.mouse) != dvec2(0) && !now.isPlaced();
        const double move = flicks ? std::abs(length - length_.value_or(length))
                                   : std::min(glm::length(step), glm::length(step - travel));
        const double turn = flicks ? 0 : core::degreesBetween(toGlm(frame.rotation), toGlm(before.rotation));
        const bool isViolent = move > 4 * mostMetres || turn > 2 * mostDegrees;
        const bool jumps =
            isViolent || move > std::max(mostMetres, 2.5 * lastMove_) || turn > std::max(mostDegrees, 2.5 * lastTurn_);
        feet_ = now.subject.feet;
        length_ = length;
        lastMove_ = move;
        lastTurn_ = turn;
        if (!jumps || frame.cut || frame.cover == 1 || (flicks && isForcedOnPurpose(now))) {
            return std::nullopt;
        }
        const double amount = std::max(move, turn * mostMetres / mostDegrees);
        // Under a cover, one shot has the picture to itself.
        const bool blends = frame.from != nullptr && frame.coverName == nullptr;
        const bool blendBegins =
            blends && (now.changesShot() || before.progress < 0.1 || (isViolent && !frame.obstructed));
        if (blendBegins) {
            const double gain = frame.progress - (now.changesShot() ? 0 : before.progress);
            return gain > 0.2 || isViolent ? Verdict({{&suddenBlendCause, frame.showing, frame.from}, amount})
                                           : std::nullopt;
        }
        return Sighting{
            .fault = {frame.obstructed ? &pulledInCause : &joltCause, shotOnScreen(frame), blends ? frame.from : ""},
            .amount = amount,
            .eye = toGlm(before.position)};
    }

private:
    std::optional<dvec3> feet_;
    std::optional<double> length_;
    double lastMove_ = 0;
    double lastTurn_ = 0;
};

} // namespace

const Rule popRule{
    .name = "pop",
    .causes = {&pulledInCause, &suddenBlendCause, &joltCause},
    .watch = watchWith<PopWatcher>,
};

} // namespace sightline::model
