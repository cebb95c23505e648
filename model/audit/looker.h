#pragma once

#include "model/audit/walk.h"
#include "model/character/player_input.h"

#include <random>

namespace sightline::model {

/// A simulated player's hand on the camera.
class Looker {
public:
    Looker(Walk::Look look, std::uint64_t seed) : look_(look), random_(seed) {}

    /// Adds its part to the input of a frame that begins at `time`.
    void look(PlayerInput& input, double time, double dt);

    double random(double least, double most);

private:
    Walk::Look look_;
    std::mt19937_64 random_;
    double whimBegan_ = 0;
    double whimEnds_ = 0;
    dvec2 whim_{0};
};

} // namespace sightline::model
