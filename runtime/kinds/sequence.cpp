#include "kinds/kinds.h"
#include "math/easing.h"
#include "rig/check_rig.h"
#include "shots/holder.h"

namespace sightline::core {
namespace {

/// Returns the rule of the step that has just begun, if one has.
const BlendRule* advanceSequence(const Turn& turn) {
    const SequenceSettings& sequence = turn.shot.sequence;
    Cursor& cursor = turn.cursor;
    const double dt = turn.context.dt;
    const bool loops = sequence.loop && !sequence.once;
    const std::size_t last = sequence.steps.size() - 1;
    const auto hasRunOut = [&] {
        return cursor.elapsed + timeSlack >= cursor.blending + sequence.steps[cursor.entry].hold;
    };
    const BlendRule* rule = nullptr;
    if (turn.context.input.skip && !turn.isNew && !sequence.once && !loops) {
        rule = cursor.entry != last ? &sequence.steps[last].rule : nullptr;
        cursor = {cursor.seen, last, sequence.steps[last].hold};
    }
    // A step begins with the update after the one in which the last ran out.
    for (std::size_t turns = 0; turns < sequence.steps.size() && dt > 0 && !turn.isNew; ++turns) {
        if (!hasRunOut() || (cursor.entry == last && !loops)) {
            break;
        }
        cursor.elapsed = std::min(cursor.elapsed - (cursor.blending + sequence.steps[cursor.entry].hold), dt);
        cursor.entry = (cursor.entry + 1) % sequence.steps.size();
        rule = &sequence.steps[cursor.entry].rule;
        cursor.blending = rule->style == BlendStyle::Cut ? 0 : rule->seconds;
        // A step that takes no time is still shown once, so that the next blends from it.
        if (cursor.blending + sequence.steps[cursor.entry].hold == 0) {
            break;
        }
    }
    cursor.elapsed += dt;
    cursor.isOver = cursor.entry == last && !loops && hasRunOut();
    return rule;
}

Names shotsOfSteps(const Shot& shot) {
    Names names;
    for (const SequenceStep& step : shot.sequence.steps) {
        names.push_back(step.shot);
    }
    return names;
}

Vector<const BlendRule*> rulesOfSteps(const Shot& shot) {
    Vector<const BlendRule*> rules;
    for (const SequenceStep& step : shot.sequence.steps) {
        rules.push_back(&step.rule);
    }
    return rules;
}

void checkSequence(const Shot& shot, const String& path, Problems& problems) {
    checkHeldShots(shot, joinPath(path, "steps"), problems);
    for (std::size_t step = 0; step < shot.sequence.steps.size(); ++step) {
        checkRule(shot.sequence.steps[step].rule, indexPath(joinPath(path, "steps"), step), problems);
    }
}

} // namespace

const Table& tableOf(const SequenceStep*) {
    using S = SequenceStep;
    static const Table table{{
        field<&S::shot>("shot", "Shot", "What it shows.").naming(Refers::Shot).alwaysWritten(),
        field<&S::hold>("hold", "Hold", "How long it stays, once it has blended in from the step before.")
            .range(0, 3600, "s")
            .alwaysWritten(),
        field<&S::rule>("", "Blend", "How it follows the step before."),
    }};
    return table;
}

const Table& tableOf(const SequenceSettings*) {
    using S = SequenceSettings;
    static const Table table{{
        field<&S::steps>("steps", "Steps", "Shots in turn. The first is entered as any shot is.").alwaysWritten(),
        field<&S::once>("once", "Play once",
                        "After the last step, what asked for it counts no more until it asks anew."),
        field<&S::loop>("loop", "Loop", "Begin again after the last step, and do not stay on it.")
            .onlyIf(is<&S::once, false>),
    }};
    return table;
}

constinit const ShotType sequenceType{
    .name = "sequence",
    .row = [] { return field<&Shot::sequence>("", "Sequence", "Other shots in turn.").onlyIf(isOfType<sequenceType>); },
    .playsOnce = [](const Shot& shot) { return shot.sequence.once; },
    .checkSettings = checkSequence,
    .held = shotsOfSteps,
    .rules = rulesOfSteps,
    .choose = advanceSequence,
    .rate = [](HeldShots& held, std::size_t entry, double bestSize) { return held.rate(entry, bestSize); },
};

} // namespace sightline::core
