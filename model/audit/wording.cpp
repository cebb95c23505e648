#include "model/audit/finding.h"
#include "model/document/objects.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

/// In a message, {0} is the culprit, {1} the other name, and {2} the amount.
struct Wording {
    FindingKind kind;
    const char* title;
    const char* message;
    const char* advice;
};

using enum FindingKind;

/// In the order of `Cause`.
constexpr std::array<Wording, causeCount> wordings{{
    {BlindCamera, "Camera inside geometry", "The camera “{0}” is inside the level, and would show its back faces.",
     "Move it into the open."},
    {BlindCamera, "Camera faces a wall", "The camera “{0}” has a wall less than 0.5 m in front of it.",
     "Turn it, or move it back from the wall."},
    {Clip, "Camera cuts a wall", "The camera “{0}” is so near a surface that its picture cuts through it.",
     "Move it a hand's breadth away."},
    {Clip, "Camera cuts a wall", "The picture of “{0}” cuts through a surface here.",
     "Look for a gap too tight for the lens, and close it with a blocking volume."},
    {Hidden, "Player out of sight", "The level hides the player from “{0}”, for as long as {2:.1f} s.",
     "Move the camera, or give this ground a zone with another shot."},
    {Hidden, "Player out of frame", "The player is outside the picture of “{0}”, for as long as {2:.1f} s.",
     "Have the camera track the player, widen its lens, or shrink its zone."},
    {Hidden, "Blend loses the player", "The blend from “{1}” to “{0}” hides the player, for as long as {2:.1f} s.",
     "Shorten the blend, make it a cut, or mend the shot that it leaves."},
    {Flicker, "Shots flicker",
     "Walking straight through here changes the shot three times within 2 s, as between “{0}” and “{1}”.",
     "Close the gaps between the zones, widen their exit margins, or make one zone of them."},
    {BlendBlocked, "Blend becomes a cut",
     "The blend from “{1}” to “{0}” finds no way round the level, and cuts by {2:.1f} m.",
     "Move the zone's edge to where both cameras can see, or make the change a cut on purpose."},
    {Reversal, "View turns right round",
     "Changing from “{1}” to “{0}” turns the view by {2:.0f}°, so the player loses their bearings.",
     "Aim the two shots more alike, or cover the change."},
    {DeadZone, "Zone cannot be reached", "The player cannot get into the zone “{0}”.",
     "Move it onto walkable ground. A zone tests a point above the feet, so it must be tall enough."},
    {DeadZone, "Zone is overhead", "Only a jump could get the player into the zone “{0}”.",
     "Bring it down. A zone tests a point above the feet, and not the head."},
    {DeadZone, "Zone never wins", "The zone “{0}” never gets its way.",
     "Raise its priority, check its flags, or delete it."},
    {UnusedCamera, "Camera is never used",
     "The range of the waiting camera “{0}” reaches no walkable ground. The nearest is {2:.0f} m away.",
     "Widen its range, or move it."},
    {Pop, "Camera jumps in", "Something comes between “{0}” and the player, and the camera jumps by {2:.1f} m.",
     "Put a clear volume over small clutter, a blocking volume round a sharp corner, or use a shorter shot here."},
    {Pop, "Blend is too quick",
     "The blend from “{1}” to “{0}” is so quick that the view jumps by {2:.1f} m in one frame.",
     "Lengthen it, or make it a cut, so that the game knows of it."},
    {Pop, "View jumps", "The view of “{0}” jumps here with no cut.",
     "Replay it slowly to see what moves it. A blend may be passing close to the player or a wall."},
    {Cramped, "No room for the camera", "There is so little room here that “{0}” is held within 1 m of the player.",
     "Give the place a zone with a first-person or fixed shot, or a clear volume."},
    {Cramped, "View is locked against a wall",
     "The heading of “{0}” backs it into a wall here, within 1 m of the player.",
     "Change its heading or yaw range, or put a clear volume over the wall."},
    {Cramped, "Shot is too close", "The shot “{0}” keeps the camera within 1 m of the player.",
     "Lengthen its distance, or use a first-person shot."},
}};

const Wording& wordingOf(Cause cause) {
    return wordings.at(static_cast<std::size_t>(cause));
}

} // namespace

FindingKind kindOf(Cause cause) {
    return wordingOf(cause).kind;
}

void describe(Finding& finding, const Project& project) {
    const Fault& fault = finding.worst.fault;
    const Wording& wording = wordingOf(fault.cause);
    finding.title = wording.title;
    finding.message = fmt::format(fmt::runtime(wording.message), fault.culprit, fault.other, finding.worst.amount);
    finding.advice = wording.advice;
    const core::Shot* shot = findNamed(project.rig.shots, fault.culprit);
    const bool losesPlayer = fault.cause == Cause::BehindGeometry || fault.cause == Cause::OutOfFrame;
    if (losesPlayer && (shot == nullptr || !isPlaced(*shot))) {
        finding.advice =
            "Check the shot's lag, lead and shoulder offset, or give this ground a zone with another shot.";
    }
    if (const std::vector<const core::Zone*> fades = fadesBehind(finding, project); !fades.empty()) {
        finding.advice =
            fmt::format("The fade of the zone “{}” takes the place of a blend here. Widen it, bring the two "
                        "shots closer together, or set it to 0 so that the blend rules apply.",
                        fades.front()->name);
    }
    if (fault.cause == Cause::ZoneOutranked && !fault.other.empty()) {
        finding.message += fmt::format(" “{}” wins over it.", fault.other);
    }
    if (!fault.cue.empty()) {
        finding.message +=
            fmt::format(" This is with the flag “{}” raised, which the game may never do here.", fault.cue);
    }
    const bool isGrave = finding.kind == BlindCamera || finding.kind == Clip || (losesPlayer && fault.cue.empty());
    finding.severity = isGrave ? Problem::Severity::Error : Problem::Severity::Warning;
}

} // namespace sightline::model
