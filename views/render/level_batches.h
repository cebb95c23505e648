#pragma once

#include "views/render/prepared_level.h"
#include "views/render/renderer.h"

namespace sightline::views {

/// Merges a level's parts by style, then cuts each merged mesh into pieces small enough to be worth culling.
/// `textures` are the file's, decoded. `looks` has one for each part, or none.
std::vector<LevelBatch> batchLevel(const model::LevelFile& file, const std::vector<QImage>& textures,
                                   std::span<const PartLook> looks);

} // namespace sightline::views
