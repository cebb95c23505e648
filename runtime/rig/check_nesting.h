#pragma once

#include "rig/problems.h"
#include "rig/settings.h"

namespace sightline::core {

inline constexpr std::size_t deepestNesting = 16;

/// Adds an error if shots hold one another in a loop, or too deeply. `path` is the key path of the list.
void checkNesting(const std::vector<Shot>& shots, const std::string& path, Problems& problems);

} // namespace sightline::core
