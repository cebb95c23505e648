#pragma once

#include "model/audit/observations.h"
#include "model/audit/plan/plan.h"

namespace sightline::model {

/// What no walk of a whole plan tries, of all that this project has. Each is a sentence.
std::vector<std::string> findUntried(const Project& project, const Geometry& geometry, const Plan& plan);
std::vector<std::string> findUntried(const WalkRecord& recording, const Geometry& geometry);

/// What walks that were dropped would have tried, in a phrase.
std::string purposesText(std::span<const Walk> dropped);

} // namespace sightline::model
