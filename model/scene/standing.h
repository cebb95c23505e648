#pragma once

#include "model/level/geometry.h"

namespace sightline::model {

/// Where the character would stand in a zone: on dry, open ground, as near its middle as that allows.
Spawn standingIn(const core::Zone& zone, const Geometry& geometry);

/// Just inside a zone, facing in, where one can walk into it. Of such places, the nearest to `from`.
std::optional<Spawn> wayInto(const core::Zone& zone, const dvec3& from, const Geometry& geometry);

} // namespace sightline::model
