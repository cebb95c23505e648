#pragma once

#include "model/formats/conflict_markers.h"

#include <filesystem>

namespace sightline::model {

/// Where one side has rescaled the level, or saved after a followed node moved, carries the other versions likewise, so
/// that all their places mean the same. An empty base is dropped. Throws `FileError` for a text that is no project.
ConflictSides onOneFooting(ConflictSides sides, const std::filesystem::path& path);

} // namespace sightline::model
