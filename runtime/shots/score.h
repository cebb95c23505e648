#pragma once

#include "shots/context.h"

namespace sightline::core {

/// The share of the subject's head, chest and hips that a pose shows, less a little for a poor size.
double scoreOf(const Pose& pose, double bestSize, const Context& context);

} // namespace sightline::core
