#pragma once

#include "model/audit/territory.h"
#include "model/audit/walk.h"

namespace sightline::model {

struct Plan {
    std::vector<Walk> walks; ///< The most telling first.
    double sparseArea = 0;   ///< Open ground that they cross only in lanes, in square metres.
};

/// An edit changes only the walks of the zones that it touches. With 0 threads, there is one for each core.
Plan planWalks(const Project& project, const Geometry& geometry, const Territory& territory, std::uint64_t seed,
               unsigned threads);

} // namespace sightline::model
