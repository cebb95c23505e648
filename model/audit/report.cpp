#include "model/audit/report.h"

#include <fmt/format.h>

namespace sightline::model {

std::string counted(std::size_t count, const char* thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string Report::tally() const {
    const auto errors = static_cast<std::size_t>(std::ranges::count_if(findings, &Finding::fails));
    const auto accepted = static_cast<std::size_t>(
        std::ranges::count_if(findings, [](const Finding& finding) { return finding.accepted.has_value(); }));
    const std::string rest = accepted > 0 ? fmt::format(", {} accepted", accepted) : "";
    const std::string start = isComplete() ? "" : "Not finished: ";
    return start + counted(errors, "error") + ", " + counted(findings.size() - errors - accepted, "warning") + rest;
}

std::string Report::extent() const {
    if (isOfRecording) {
        return fmt::format("The recording lasts {:.1f} s.", simulatedSeconds);
    }
    const std::string play = counted(static_cast<std::size_t>(std::ceil(simulatedSeconds / 60)), "minute");
    const double percent = std::floor(coverage * 1000) / 10;
    if (!isSurveyed) {
        return fmt::format("Players stood on about {:.1f}% of the level, in {} of play.", percent, play);
    }
    return fmt::format("Players stood on {:.1f}% of {:.0f} m², in {} of play.", percent, reachableArea, play);
}

} // namespace sightline::model
