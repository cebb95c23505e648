#pragma once

#include <sightline/world.h>

#include <array>
#include <span>
#include <string>
#include <vector>

/// The test of a game's `World`. Build the yard in the engine, with nothing else near it, and call `checkWorld`.
namespace sightline {

struct YardTriangle {
    std::array<Vec3, 3> corners;
    Tags tags = 0;
};

/// A floor, four walls, and a fin in the air.
std::span<const YardTriangle> yardTriangles();

/// One sentence for each rule that the world breaks. `tolerance` is in metres, and for normals in radians.
std::vector<std::string> checkWorld(const World& world, double tolerance = 0.01);

} // namespace sightline
