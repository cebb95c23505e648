#pragma once

#include "views/render/prepared_level.h"

namespace sightline::views {

/// Merges a level's parts by style, then cuts each merged mesh into pieces small enough to be worth culling.
/// `textures` are the file's, decoded.
std::vector<LevelBatch> batchLevel(const model::LevelFile& file, const std::vector<QImage>& textures);

} // namespace sightline::views
