#pragma once

#include "model/base/system.h"
#include "model/level/level_file.h"

namespace sightline::model {

/// A program calls this first, to have its levels read by a second process of itself, which a corrupt file can crash
/// with no harm done. In that second process, it reads the level and ends the program.
/// An empty `program` has them read in this process again.
void readLevelsApart(int argc, char** argv, const std::filesystem::path& program = programPath());

/// As `readLevelFile`, but in that process, if the program has asked for it.
LevelFile readLevelSafely(const std::filesystem::path& path, const Progress& progress = {});

} // namespace sightline::model
