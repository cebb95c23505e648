#pragma once

#include "model/level/level_file.h"

namespace sightline::model::readers {

/// The indices of about this share of a mesh's triangles, which keep its shape.
std::vector<std::uint32_t> simplified(const LevelMesh& mesh, double share);

} // namespace sightline::model::readers
