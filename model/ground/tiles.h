#pragma once

#include "model/base/drawing.h"
#include "model/ground/survey.h"

namespace sightline::model {

/// A square's corners, on its slope and just above it. `share` shrinks it.
std::array<dvec3, 4> cornersOf(const Survey& survey, Survey::Index index, double share);
/// A plain's, high enough to clear its bumps.
std::array<dvec3, 4> cornersOf(const Survey& survey, const Plain& plain);
void addTile(Drawing& drawing, const std::array<dvec3, 4>& corners, const Color& color);

} // namespace sightline::model
