#pragma once

#include "model/level/readers/files.h"
#include "model/level/readers/progress_meter.h"

namespace sightline::model::readers {

/// Reads an OBJ or FBX file. Throws `Unreadable` or `Cancelled`.
LevelFile readWithAssimp(const std::filesystem::path& path, Bytes content, ProgressMeter& progress);

} // namespace sightline::model::readers
