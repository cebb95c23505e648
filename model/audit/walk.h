#pragma once

#include "model/audit/territory.h"

namespace sightline::model {

using Route = std::vector<Territory::Index>;

/// What one simulated player does. It depends on no other, so walks can be shared out among threads and machines.
struct Walk {
    enum class Manner : std::uint8_t {
        HandsOff, ///< Never touches the camera.
        Steering, ///< Turns the view the way that it goes.
        Swinging, ///< Throws the view about, and leans on the walls that it passes.
        Cornered, ///< Presses into the corner at the route's end, and turns the view all round, high and low.
        Waiting,  ///< Stands, for a sequence to run or a lift to go up.
    };

    Route route; ///< Each square is linked to the one before.
    Manner manner = Manner::HandsOff;
    core::Names flags{};
    bool toggles = false; ///< The flags are lowered now and then.
    double seconds = 0;   ///< What it is expected to take.
};

/// How long a player stays at the route's end. It is always enough for the last blend to finish.
inline double restSecondsOf(Walk::Manner manner) {
    if (manner == Walk::Manner::Waiting) {
        return 9;
    }
    return manner == Walk::Manner::Cornered ? 5 : 0.75;
}

/// Every walk that an audit would like to make, the most telling first.
std::vector<Walk> planWalks(const Project& project, const Territory& territory);

} // namespace sightline::model
