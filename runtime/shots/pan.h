#pragma once

#include "math/angles.h"

namespace sightline::core {

struct PanLimits {
    double speed;   ///< In degrees a second, while what is watched is well inside the picture.
    double halfFov; ///< In degrees.
};

/// Turns a level view from `yaw` toward a unit direction. It pans at a limited speed, so that it does not flip as
/// something passes below, and faster only as that nears the edge of the picture. Meanwhile it tips down.
ViewAngles panToward(const dvec3& direction, double yaw, const PanLimits& limits, double dt, bool atOnce);

} // namespace sightline::core
