#pragma once

#include "model/audit/screen.h"
#include "model/project/project.h"

#include <functional>

namespace sightline::model {

class Audit;
struct Finding;
struct Rule;

/// An edit that mends a finding.
struct QuickFix {
    std::string label;
    std::function<void(Project&)> apply; ///< It passes over an object that has gone since.
};

using Fixes = std::vector<QuickFix>;

/// Why something is a fault. It lies in the file of its rule.
struct Cause {
    const Rule& rule;
    const char* name; ///< As a shard's file spells it.
    const char* title;
    const char* message; ///< {0} is the culprit, {1} the other name, and {2} the amount.
    const char* advice;
    bool isError = false;
    bool hasOnePlace = false;    ///< It is mended in one stroke, wherever it shows.
    std::size_t mostPlaces = 12; ///< Findings of one fault are gathered from farther round until there are no more.
    bool isOfBlend = false;
    bool isMeant = false; ///< The designer asked for it. All of its kind are one finding, which Fix All leaves alone.
    bool hasOwnPosition = false; ///< It did not happen where the subject is when it is seen.
    /// Changes the words or the severity, where they depend on the project.
    void (*refine)(Finding& finding, const Project& project) = nullptr;
    /// What might mend it, the smallest change first.
    Fixes (*fixes)(const Finding& finding, const Audit& audit) = nullptr;
};

/// What is wrong, and who is to blame. Sightings of equal faults are grouped by place.
struct Fault {
    const Cause* cause = nullptr;
    std::string culprit{}; ///< A shot, a waiting camera or a zone.
    std::string other{};   ///< The shot that was left, or the zone that outranks.
    std::string cue{};     ///< The flag whose cue asked for one of them, if any.

    bool operator==(const Fault&) const = default;

    auto operator<=>(const Fault& that) const {
        return std::tuple(std::string_view(cause->name), culprit, other, cue) <=>
               std::tuple(std::string_view(that.cause->name), that.culprit, that.other, that.cue);
    }
};

/// A fault at one place and time.
struct Sighting {
    Fault fault;
    double amount = 0; ///< How bad it is, in the cause's own unit.
    dvec3 position{0};
    core::Names zones{};
    std::optional<std::size_t> walk{}; ///< Nothing for a fault that is found without playing.
    std::size_t step = 0;              ///< Of that walk.
    Screen screen{};
    std::optional<dvec3> eye{}; ///< Where the camera was, or where it was before it lurched.
};

} // namespace sightline::model
