#pragma once

#include "model/preview/player_input.h"
#include "rig/problems.h"

#include <filesystem>

namespace sightline::model {

struct TakeLine {
    std::int64_t steps = 0; ///< How many of the character's steps it holds for.
    PlayerInput input;
};

/// Throws `FileError`.
std::vector<TakeLine> readTake(const std::filesystem::path& path, core::Problems& warnings);

} // namespace sightline::model
