#pragma once

#include "model/preview/character.h"
#include "model/scene/drawing.h"

namespace sightline::model {

/// A jointed figure 1.8 m tall, posed for its state and stride.
Drawing figureDrawing(const Character::Pose& pose, double fade = 0, bool hideHead = false);

Character::Pose standingPose(const Spawn& spawn, const core::WorldSettings& world);

} // namespace sightline::model
