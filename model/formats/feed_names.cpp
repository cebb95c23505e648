#include "model/formats/feed_names.h"

#include <algorithm>
#include <fmt/format.h>

namespace sightline::model {

core::Problems unknownNames(const Feed& feed, const Rig& rig) {
    constexpr std::size_t mostWarnings = 20;
    core::Problems problems;
    std::set<std::pair<std::string_view, std::string_view>> seen;
    const auto check = [&](std::string_view noun, const char* name, std::span<const std::string> known) {
        const bool isNew = seen.emplace(noun, name).second;
        if (!isNew || std::count(known.begin(), known.end(), name) > 0 || problems.size() == mostWarnings) {
            return;
        }
        if (const std::string hint = core::suggestion(name, known); noun != "flag" || !hint.empty()) {
            core::addWarning(problems, "",
                             fmt::format("the rig has no {} named {}{}", noun, core::inQuotes(name), hint));
        }
    };
    for (const Feed::Line& line : feed.lines()) {
        for (const char* name : line.input.flags) {
            check("flag", name, rig.flags());
        }
        for (const char* name : line.input.shots) {
            check("shot", name, rig.shots());
        }
        for (const char* name : line.input.disabledZones) {
            check("zone", name, rig.zones());
        }
        for (const AnchorPose& anchor : line.input.anchors) {
            check("anchor", anchor.name, rig.anchors());
        }
    }
    return problems;
}

} // namespace sightline::model
