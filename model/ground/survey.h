#pragma once

#include "model/ground/grid.h"
#include "model/ground/scout.h"
#include "model/level/geometry.h"

#include <atomic>

namespace sightline::model {

/// The ground that a project's first character can reach from its spawn points, as linked squares.
struct Survey {
    struct Link {
        std::uint32_t to;
        Passage passage;
    };

    struct Square {
        Grid::Column column;
        dvec3 feet{0}; ///< Where the character fits in it.
        dvec3 normal{0, 1, 0};
        bool low = false; ///< It can only be crawled in.
        bool afloat = false;
        bool walled = false; ///< Something stops the character at one of its sides.
        double openness = 0; ///< The distance to the nearest wall.
        std::vector<Link> links;
    };

    /// Ground that is farther than this from any wall, zone or placed camera holds no surprise for a camera.
    static constexpr double openGround = 20;

    Grid grid;
    std::vector<Square> squares;
    bool complete = true; ///< False if the level has more ground than a survey holds, or it was cancelled.
};

Survey surveyGround(const Project& project, const Geometry& geometry, const std::atomic<bool>& cancelled);

/// Round the zones, placed cameras and spawn points, to the nearest 20 m. A survey crosses any plain within it.
Bounds boundsOfInterest(const Project& project);

} // namespace sightline::model
