#pragma once

#include "model/audit/sighting.h"
#include "model/project/project.h"
#include "rig/problems.h"

#include <set>

namespace sightline::model {

/// The sightings of one fault round one place.
struct Finding {
    std::vector<Sighting> sightings; ///< The worst first, and those on the main screen before all others.
    FindingKind kind{};
    Problem::Severity severity = Problem::Severity::Warning;
    core::Names objects;
    std::string title;
    std::string message;
    std::string advice;
    std::optional<std::string> accepted; ///< The reason, if the project accepts it.

    const Sighting& worst() const {
        return sightings.front();
    }

    const Fault& fault() const {
        return worst().fault;
    }

    /// Whether it fails a build.
    bool fails() const {
        return severity == Problem::Severity::Error && !accepted;
    }

    /// What would accept it, and nothing far from it.
    Acceptance acceptance(const std::string& reason) const;
};

bool covers(const Acceptance& acceptance, const Sighting& sighting);
/// Groups sightings by fault and place, worst first. What the project accepts is grouped apart, and comes last.
std::vector<Finding> groupSightings(std::vector<Sighting> sightings, const Project& project);

/// The screens that it was seen on, the main one first.
std::set<Screen> screensOf(const Finding& finding);

/// The zones that make a finding's change of shot by fading, where no blend rule has a say.
std::vector<const core::Zone*> fadesBehind(const Finding& finding, const Project& project);

} // namespace sightline::model
