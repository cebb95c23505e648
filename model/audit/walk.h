#pragma once

#include "model/audit/screen.h"
#include "model/ground/survey.h"

namespace sightline::model {

using Route = std::vector<Survey::Index>;

/// What one simulated player does. It depends on no other, so walks can be shared out among threads and machines.
struct Walk {
    /// Why it is made. An audit that is short of time makes the first of these first.
    enum class Purpose : std::uint8_t { ZoneStand, ZoneGround, ZoneEdges, Ground, Timing, Abilities, Flags, Walls };

    enum class Gait : std::uint8_t {
        Running,
        Jumping, ///< Hops where the way is straight. With one square, it jumps as high as it can.
        Driving,
        Leaping, ///< Takes off at the route's end, for `spot`.
    };

    /// What the player does with the camera.
    enum class Look : std::uint8_t {
        HandsOff,
        Steering, ///< Turns the view the way that it goes.
        Swinging, ///< Throws the view about with the stick, and leans on the walls that it passes.
        Flicking, ///< Likewise, with the mouse.
        Cornered, ///< Presses into the corner at the route's end, and turns the view all round, high and low.
        LockedOn,
    };

    Purpose purpose = Purpose::Ground;
    Route route; ///< Each square is linked to the one before.
    Gait gait = Gait::Running;
    Look look = Look::HandsOff;
    core::Names flags{};
    bool toggles = false;            ///< The flags are lowered now and then.
    double waits = 0;                ///< Seconds before it sets off.
    double rests = 0.75;             ///< Seconds at the end. It is always enough for the last blend to finish.
    std::optional<dvec3> spot{};     ///< Where it ends, if that is off the squares. With no route, it starts there.
    Passage passage = Passage::Jump; ///< Of a leap.

    // The rest is worked out from those.
    std::size_t survey = 0; ///< That of its character, among the territory's.
    Screen screen{};
    double seconds = 0;    ///< What it is expected to take.
    std::uint64_t key = 0; ///< Equal for walks that do the same. It seeds the player's whims.
    Bounds bounds{};       ///< Of its stops.
};

} // namespace sightline::model
