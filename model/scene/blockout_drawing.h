#pragma once

#include "model/level/scenery.h"
#include "model/scene/colors.h"

namespace sightline::model {

/// The shapes that play cannot move.
Drawing blockoutDrawing(const Project& project, Shading shading, const std::set<Id>& hidden);

/// The others, where play has left them.
Drawing propsDrawing(const Project& project, Shading shading, const Geometry& geometry, const Displacements& moved);

} // namespace sightline::model
