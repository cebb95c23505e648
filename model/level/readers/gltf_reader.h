#pragma once

#include "model/level/readers/files.h"
#include "model/level/readers/progress_meter.h"

namespace sightline::model::readers {

/// Reads the default scene of a glTF or GLB file. Throws `Unreadable` or `Cancelled`.
LevelFile readGltf(const std::filesystem::path& path, Bytes content, ProgressMeter& progress);

} // namespace sightline::model::readers
