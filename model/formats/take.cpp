#include "model/formats/take.h"

#include "model/formats/buttons.h"
#include "model/formats/json_lines.h"
#include "model/preview/character.h"
#include "rig/check_rig.h"

namespace sightline::model {
namespace {

constexpr double longestTake = 86400;

struct WrittenLine : PlayerInput {
    double seconds = 0;
    core::Names held;
};

const core::Table& tableOf(const WrittenLine*) {
    using core::field;
    using S = WrittenLine;
    static const core::Table table{{
        field<&S::seconds>("seconds", "", "").range(0, longestTake, "s"),
        field<&S::move>("move", "", ""),
        field<&S::stick>("stick", "", ""),
        field<&S::mouse>("mouse", "", ""),
        field<&S::zoom>("zoom", "", ""),
        field<&S::held>("buttons", "", ""),
    }};
    return table;
}

} // namespace

std::vector<TakeLine> readTake(const std::filesystem::path& path, core::Problems& warnings) {
    std::vector<TakeLine> take;
    double seconds = 0;
    std::int64_t steps = 0;
    readJsonLines(path, warnings, [&](const core::Json& json, std::size_t /*number*/, core::Problems& problems) {
        WrittenLine line;
        core::readFields(json, core::objectOf(line), "", problems);
        requireKeys(json, "", {"seconds"}, problems);
        core::checkLimits(core::objectOf(line), "", problems);
        const std::set<std::string> held = heldButtons(line.held, {"target", "center", "steer", "jump"}, problems);
        line.buttons = {held.contains("target"), held.contains("center"), held.contains("steer")};
        line.jump = held.contains("jump");
        seconds += line.seconds;
        if (seconds > longestTake && !core::hasErrors(problems)) {
            core::addError(problems, "seconds", "a take may last at most 24 hours");
        }
        if (core::hasErrors(problems)) {
            return;
        }
        // Rounding the running total keeps a long take of short lines in time.
        const std::int64_t count = std::llround(seconds / Character::stepSeconds) - steps;
        steps += count;
        take.push_back({count, static_cast<const PlayerInput&>(line)});
    });
    return take;
}

} // namespace sightline::model
