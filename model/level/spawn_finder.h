#pragma once

#include "model/level/geometry.h"

namespace sightline::model {

/// Where the level's file says, or else roomy, level ground among its walls, facing its longest view. Nothing if
/// nowhere can be stood on.
std::optional<Spawn> findSpawn(const Geometry& geometry);

/// By its tag or, as a level that has just been imported has none, by the name of its node or material.
bool isWater(const Geometry& geometry, const SurfacePoint& point);

} // namespace sightline::model
