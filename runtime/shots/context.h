#pragma once

#include "collision/scene.h"
#include "shots/pose.h"
#include "shots/sites.h"
#include "shots/subject.h"

#include <sightline/director.h>

namespace sightline::core {

/// A longer frame is a hitch, through which the player has neither held the stick nor sat idle.
inline constexpr double longestFrame = 1;

/// What a shot is told in one update.
struct Context {
    const Sites& sites;
    Index site; ///< That the shot is of. `rig` and `anchors` are its.
    const CompiledRig& rig;
    const Input& input;
    const Subject& subject;
    const Scene& scene;
    const Anchors& anchors;
    double time = 0;          ///< Since the director began, or was reset.
    dvec3 origin;             ///< Taken from the input's positions, it gives the rig's coordinates.
    double clearedAspect = 0; ///< The shape of the near plane that must not clip.
    double dt = 0;            ///< 0 for a shot that is settling.
    Ref zoneSpan{};
    bool waiting = false;  ///< The player has been idle long enough for an orbit to circle.
    bool settling = false; ///< The shot has just begun, or was teleported: it takes its pose at once.
    bool forcesLock = false;
    Ref picked{};                 ///< The shot that is to be on the screen.
    double sincePicked = 0;       ///< 0 in the update in which its turn begins.
    Shot* scratch = nullptr;      ///< In which drivers turn a shot's numbers.
    const Shot* driven = nullptr; ///< Set while a shot is being updated.

    /// The numbers and switches of the shot that is being updated, as its drivers have them. Not its lists or names.
    const Shot& shot() const {
        return *driven;
    }

    const RigSettings& home() const {
        return sites.home().settings;
    }

    /// As `dt`, but by the clock on the wall.
    double realDt() const {
        return dt > 0 && input.realDt > 0 ? input.realDt : dt;
    }

    /// The local yaw of a heading in the shot's own rig.
    double yawOfHeading(double heading) const {
        return heading + sites[site].yaw - subject.twist;
    }

    /// The same update, for a shot of another rig.
    Context at(Index other) const {
        const Site& there = sites[other];
        return {sites,         other, *there.rig, input,   subject,  scene,      there.anchors, time,        origin,
                clearedAspect, dt,    zoneSpan,   waiting, settling, forcesLock, picked,        sincePicked, scratch};
    }

    /// The same update, for a shot that must take its pose at once.
    Context settled() const {
        Context result = *this;
        result.dt = 0;
        result.settling = true;
        return result;
    }
};

/// What a shot says of itself besides its pose.
struct ShotReport {
    CameraState state = CameraState::Following;
    bool obstructed = false;
    std::optional<std::int64_t> target;
    Ref span{};
    dvec3 pivot{0};
    double yaw = 0;
    double pitch = 0;
    double distance = 0;
    double controlYaw = 0; ///< The heading that "stick up" would mean in this shot.
    double lookedYaw = 0;  ///< How far the player turned the view in this update.
    bool swinging = false; ///< The view is turning unasked, so a held stick must keep its meaning.
    bool steersBody = false;
    bool jumped = false; ///< Its picture has leapt, which counts as a cut.
    bool isOver = false; ///< It runs by time, and has come to its end.
    dvec3 aim{0};        ///< What it looks at.
};

/// How far the player asks to turn the view in this update.
ViewAngles lookAmount(const LookSettings& look, const Context& context);

/// The mouse's part of that.
ViewAngles mouseAmount(const LookSettings& look, const Context& context);

/// The shot's lens, for shots whose field of view the player may change.
Lens playerLens(const Shot& shot, double fovChange, const Context& context);

/// The nearest point to `goal` that a sphere reaches from inside the subject's body.
dvec3 reachFromBody(const dvec3& goal, double radius, const Context& context);

} // namespace sightline::core
