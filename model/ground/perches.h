#pragma once

#include "model/ground/grid.h"
#include "model/ground/scout.h"

#include <functional>

namespace sightline::model {

/// Places to stand on every surface of a level, whether they can be reached or not, lowest first. They lie close along
/// a face's edges, where a jump would land, and far apart within it.
std::vector<Footing> findPerches(const Project& project, const Geometry& geometry, const Scout& scout, const Grid& grid,
                                 const std::function<bool(const dvec3&)>& isWanted);

/// A few of those on one shape, the middlemost first.
std::vector<dvec3> deckOf(const Block& block, const Scout& scout, const Grid& grid);

} // namespace sightline::model
