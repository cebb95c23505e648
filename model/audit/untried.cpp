#include "model/audit/untried.h"

#include "model/project/references.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace sightline::model {
namespace {

core::Names shotsThatNothingAsksFor(const Project& project) {
    std::set<std::string> asked{defaultShot(project) != nullptr ? defaultShot(project)->name : ""};
    std::ranges::transform(project.rig.zones, std::inserter(asked, asked.end()), &core::Zone::shot);
    std::ranges::transform(project.rig.cues, std::inserter(asked, asked.end()), &core::Cue::shot);
    std::set<const core::Shot*> shown;
    for (const std::string& name : asked) {
        std::ranges::copy(shotsWithin(project, name), std::inserter(shown, shown.end()));
    }
    core::Names names;
    for (const core::Shot& shot : project.rig.shots) {
        if (!shown.contains(&shot) && !isShared(shot.id)) {
            names.push_back(shot.name);
        }
    }
    return names;
}

} // namespace

std::vector<std::string> findUntried(const Project& project, const Geometry& geometry, const Plan& plan) {
    std::vector<std::string> untried;
    if (plan.sparseArea > 0) {
        untried.push_back(fmt::format("Every cell of open ground: {:.0f} m² of it was crossed in lanes, except where a "
                                      "camera stays put.",
                                      plan.sparseArea));
    }
    if (const core::Names names = shotsThatNothingAsksFor(project); !names.empty()) {
        untried.push_back(fmt::format("Shots that only the game can ask for: “{}”.", fmt::join(names, "”, “")));
    }
    if (namesFor(project, core::Refers::Flag).size() > 1) {
        untried.emplace_back("Flags raised together, other than those that one zone or cue names.");
    }
    if (!project.rig.drivers.empty() ||
        std::ranges::any_of(project.rig.shots, [](const core::Shot& shot) { return !shot.drivers.empty(); })) {
        untried.emplace_back("Parameters other than 0, and flags that only a driver names.");
    }
    if (geometry.tagsFound().contains("pushable")) {
        untried.emplace_back("Pushing crates, and the ground that a moved crate opens.");
    }
    if (geometry.tagsFound().contains("no_camera")) {
        untried.emplace_back("Whether what is tagged no_camera hides the player: the audit sees through it.");
    }
    return untried;
}

std::vector<std::string> findUntried(const WalkRecord& recording, const Geometry& geometry) {
    constexpr double leastSeconds = 2;
    constexpr double nearby = 20;
    std::vector<std::string> untried;
    if (recording.seen.seconds() < leastSeconds) {
        untried.emplace_back("Jitter, which needs a second or two of steady movement.");
    }
    if (!recording.feet.meets(geometry.bounds(), nearby)) {
        untried.emplace_back("The level: the subject never comes near it. Is the recording of another one?");
    }
    return untried;
}

std::string purposesText(std::span<const Walk> dropped) {
    constexpr std::array words{"standing in each zone",
                               "the ground of placed cameras",
                               "the edges of zones",
                               "the rest of the ground",
                               "sequences to their end",
                               "jumps, vehicles and targets",
                               "flags",
                               "walls and corners"};
    std::vector<const char*> named;
    for (const Walk& walk : dropped) {
        if (const char* word = words.at(static_cast<std::size_t>(walk.purpose));
            named.empty() || named.back() != word) {
            named.push_back(word);
        }
    }
    return fmt::to_string(fmt::join(named, "; "));
}

} // namespace sightline::model
