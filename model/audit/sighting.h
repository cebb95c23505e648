#pragma once

#include "model/document/acceptance.h"

namespace sightline::model {

/// Why something is a fault. Each is of one kind, and has its own words.
enum class Cause : std::uint8_t {
    CameraInside,
    CameraFacesWall,
    PlacedClip,
    MovingClip,
    BehindGeometry,
    OutOfFrame,
    LostInBlend,
    Flicker,
    BlendBlocked,
    Reversal,
    ZoneUnreachable,
    ZoneOverhead,
    ZoneOutranked,
    CameraUnused,
    PulledIn,
    SuddenBlend,
    Jolt,
    TightPlace,
    LockedView,
    ShortShot,
};

inline constexpr std::size_t causeCount = static_cast<std::size_t>(Cause::ShortShot) + 1;

/// What is wrong, and who is to blame. Sightings of equal faults are grouped by place.
struct Fault {
    Cause cause = Cause::MovingClip;
    std::string culprit{}; ///< A shot, a waiting camera or a zone.
    std::string other{};   ///< The shot that was left, or the zone that outranks.
    std::string cue{};     ///< The flag whose cue asked for one of them, if any.

    auto operator<=>(const Fault&) const = default;
};

/// A fault at one place and time.
struct Sighting {
    Fault fault;
    double amount = 0; ///< How bad it is, in the cause's own unit.
    dvec3 position{0};
    core::Names zones{};
    std::optional<std::size_t> walk{}; ///< Nothing for a fault that is found without playing.
    std::size_t step = 0;              ///< Of that walk.
};

} // namespace sightline::model
