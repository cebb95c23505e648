#pragma once

#include "rig/problems.h"
#include "rig/settings.h"

#include <algorithm>

namespace sightline {
struct View;
}

namespace sightline::core {

struct CompiledRig;
struct CompiledShot;
struct ShotStart;
struct Turn;
class HeldShots;
class RunnerBox;

/// All that the runtime knows of one kind of shot. Each is one file in kinds/. What is null does not apply.
struct ShotType {
    const char* name; ///< As files spell it.

    /// The row of a shot's table that holds this kind's own settings.
    Field (*row)() = nullptr;

    bool isPlaced = false; ///< It goes where a designer put it, so nothing keeps it clear of walls.
    bool hasStand = false; ///< `Shot::fixed` says where it stands.
    bool canBeConfined = false;
    bool standsByFov = false; ///< Its field of view decides where it stands, even when it is orthographic.
    bool isFirstPerson = false;
    bool (*aimsAtSubject)(const Shot& shot) = nullptr;
    bool (*playsOnce)(const Shot& shot) = nullptr;

    void (*checkSettings)(const Shot& shot, const String& path, Problems& problems) = nullptr;
    /// Spells out what a file may leave to a default elsewhere in the rig.
    void (*complete)(Shot& shot, RigSettings& rig) = nullptr;
    Names (*reliedTags)(const Shot& shot) = nullptr;
    void (*compile)(const Shot& shot, const CompiledRig& rig, CompiledShot& compiled) = nullptr;

    /// A kind that films.
    void (*start)(const ShotStart& start, RunnerBox& runner) = nullptr;
    /// Changes the player's view as the shot is entered. Its rig stands turned by `yaw`.
    void (*enter)(const Shot& shot, double yaw, View& view) = nullptr;

    /// A kind that only chooses among other shots.
    Names (*held)(const Shot& shot) = nullptr;
    Vector<const BlendRule*> (*rules)(const Shot& shot) = nullptr;
    /// Moves the cursor on, and returns the rule for a change that it has made.
    const BlendRule* (*choose)(const Turn& turn) = nullptr;

    /// How well it sees the subject, if its pose does not tell. `entry` is the one that it is on, or would begin with.
    double (*rate)(HeldShots& held, std::size_t entry, double bestSize) = nullptr;
};

std::span<const ShotType* const> shotTypes();

inline const ShotType& typeOf(ShotKind kind) {
    return *shotTypes()[static_cast<std::size_t>(kind)];
}

inline const ShotType& typeOf(const Shot& shot) {
    return typeOf(shot.kind);
}

inline ShotKind kindOf(const ShotType& type) {
    return static_cast<ShotKind>(std::find(shotTypes().begin(), shotTypes().end(), &type) - shotTypes().begin());
}

/// A condition for `Field::onlyIf`.
template <const ShotType& Type>
bool isOfType(void* shot) {
    return &typeOf(*static_cast<const Shot*>(shot)) == &Type;
}

inline bool holdsShots(const Shot& shot) {
    return typeOf(shot).held != nullptr;
}

inline bool isPlaced(const Shot& shot) {
    return typeOf(shot).isPlaced;
}

inline bool hasStand(const Shot& shot) {
    return typeOf(shot).hasStand;
}

inline bool aimsAtSubject(const Shot& shot) {
    return typeOf(shot).aimsAtSubject != nullptr && typeOf(shot).aimsAtSubject(shot);
}

inline bool playsOnce(const Shot& shot) {
    return typeOf(shot).playsOnce != nullptr && typeOf(shot).playsOnce(shot);
}

/// In order.
inline Names shotsHeldBy(const Shot& shot) {
    return holdsShots(shot) ? typeOf(shot).held(shot) : Names();
}

} // namespace sightline::core
