#pragma once

#include "model/level/geometry.h"

namespace sightline::model {

/// Roomy, level ground among the level's walls, facing its longest view. Nothing if nowhere can be stood on.
std::optional<Spawn> findSpawn(const Geometry& geometry);

} // namespace sightline::model
