#pragma once

#include <sightline/input.h>
#include <sightline/world.h>

#include <vector>

/// The level and the player that the benchmark films. Both are the same in every run.
namespace sightline::bench {

/// Rolling ground with houses, round towers and posts, as three corners to a triangle.
std::vector<Vec3> generateTown();

/// A minute, at 60 Hz, of a player who runs about the town, turns away from walls and swings the camera.
std::vector<Input> generateWalk(const World& town);

} // namespace sightline::bench
