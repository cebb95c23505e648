#pragma once

#include "math/angles.h"

namespace sightline::core {

struct PanLimits {
    double speed;   ///< In degrees a second, while what is watched is well inside the picture.
    double halfFov; ///< In degrees.
};

/// The yaw of a level view that turns toward a unit direction. It pans at a limited speed, so that it does not flip as
/// something passes below, and faster only as that nears the edge of the picture.
double panToward(const dvec3& direction, double yaw, const PanLimits& limits, double dt, bool atOnce);

/// The pitch at which a view with this yaw comes nearest to a direction. While a pan lags, that is straight down.
double tiltToward(const dvec3& direction, double yaw);

} // namespace sightline::core
