#pragma once

#include "model/tools/handles.h"

namespace sightline::model {

/// The object under a pixel. Where several are, each click takes the one behind `selected`.
Id pickObject(const Sight& sight, const dvec2& pixel, Id selected);

/// The ground under a pixel: the surface there, or the foot of a wall, or else the level of the spawn point.
std::optional<dvec3> pickGround(const Sight& sight, const dvec2& pixel);

} // namespace sightline::model
