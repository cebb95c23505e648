#pragma once

#include "rig/zone_volume.h"

namespace sightline::core {

struct Outline {
    dvec2 nearest;
    double depth; ///< Negative outside.
};

Outline outlineNear(const Points& polygon, const dvec2& point);
dvec2 confineToPolygon(const Points& polygon, const dvec2& point, double slowing);

} // namespace sightline::core
