#include "orbit/orbit_shot.h"
#include "shots/crosshair.h"
#include "shots/picture_confiner.h"

#include <utility>

/// How an orbit turns its hinges and its distance into a pose.
namespace sightline::core {
namespace {

/// A pan would spoil these, so they lead the subject by sliding.
bool leadsBySliding(const Shot& shot) {
    return shot.viewHeight || shot.confiner.picture || shot.orbit.follow.damping != dvec3(0);
}

} // namespace

/// How far the whole orbit slides, in its local axes, to put the subject where the framing wants it.
dvec3 OrbitShot::compose(const Framing& framing, const dvec3& anchor, const Context& context) {
    const dquat view = viewRotation(framing.yaw, framing.pitch);
    const dvec2 offset =
        composer_.update(context.shot(), anchor, context.subject.frame * view, framing.distance, lens_, context);
    return view * dvec3(-offset * framing.distance, 0);
}

/// Turns the hinges so that a change of the shoulder offset leaves the crosshair on what it was on.
void OrbitShot::holdAim(double shoulderBefore, const dvec3& anchor, Framing& framing, const Context& context) {
    const Subject& subject = context.subject;
    const double shoulder = follower_.shoulder();
    const double pitch = framing.pitch - framing.tilt;
    const dvec3 start = anchor + subject.toWorld(follower_.pivot() + rightOf(headingOf(framing.yaw)) * shoulderBefore);
    const Ray middle{start, subject.toWorld(-armDirection(framing.yaw, pitch))};
    const double depth = glm::distance(start, struckBy(middle, context.shot().orbit.aim.range, context.scene));
    const double reach = std::hypot(depth * cosDegrees(pitch), shoulderBefore);
    if (reach < subject.sized(1) + std::abs(shoulder)) {
        return;
    }
    const double yaw = glm::degrees(std::asin(shoulder / reach) - std::asin(shoulderBefore / reach));
    const double tip = atanDegrees(depth * sinDegrees(pitch), std::sqrt(reach * reach - shoulder * shoulder)) - pitch;
    yaw_.turnBy(yaw);
    pitch_.shift(tip);
    framing.yaw += yaw;
    framing.pitch += tip;
}

/// All of it but its reach.
ArmWish OrbitShot::wishFor(const Shot& shot, const Framing& framing, const Context& context) {
    const Subject& subject = context.subject;
    ArmWish wish;
    wish.radius = probeRadius(lens_, context.clearedAspect);
    wish.up = subject.up;
    wish.back = subject.toWorld(-headingOf(framing.yaw));
    wish.scale = subject.scale;
    // Under a ceiling the anchor drops at once. It rises again gently.
    const double riseSpeed = subject.sized(1.5);
    anchorDrop_ = context.settling ? 0 : std::max(anchorDrop_ - riseSpeed * context.dt, 0.0);
    wish.anchor = reachFromBody(subject.above(framing.pivotHeight - anchorDrop_), wish.radius, context);
    wish.anchorHeight = glm::dot(wish.anchor - subject.feet, subject.up);
    anchorDrop_ = std::max(framing.pivotHeight - wish.anchorHeight, 0.0);
    wish.dt = context.realDt();
    if (wish.dt > 0) {
        wish.velocity = subject.toWorld(subject.velocity) * (context.dt / wish.dt);
        wish.flick = yaw_.looked() != 0 ? mouseAmount(shot.orbit.look, context).yaw : 0;
        wish.yawRate = wrapDegrees(framing.yaw - last_.yaw - wish.flick) / wish.dt;
        wish.pitchRate = (framing.pitch - last_.pitch) / wish.dt;
    }
    return wish;
}

/// Where the camera goes, given the arm that it would have in open space.
dvec3 OrbitShot::reach(ArmWish wish, const dvec3& shoulder, const Context& context) {
    const OrbitSettings& settings = context.shot().orbit;
    if (settings.collision.seeThrough) {
        arm_ = {};
        return wish.anchor + wish.reach;
    }
    // An aiming camera comes in along its line of sight, and not toward the subject.
    if (settings.aim.enabled) {
        const dvec3 beside =
            context.scene.sweep(wish.anchor, wish.anchor + shoulder, wish.radius, Probe::Purpose::Arm).end;
        wish.reach -= beside - wish.anchor;
        wish.anchor = beside;
        wish.mayCrane = false;
    }
    return arm_.update(wish, settings.collision, context.scene);
}

/// The aim is taken apart along the hinges, so that a lead can never swing a camera that is overhead.
ViewAngles OrbitShot::aim(const Framing& framing, const dvec3& arm, const dvec3& pivot, const dvec3& lead) {
    const dvec3 heading = headingOf(framing.yaw);
    const dvec3 toAim = lead + framing.aimOffset - arm;
    const double ahead = glm::dot(toAim, heading);
    const double aside = glm::dot(toAim, rightOf(heading));
    // A lead toward the camera must not tip the subject out of the picture.
    const auto pitchTo = [&](const dvec3& way) { return atanDegrees(-way.y, glm::dot(way, heading)); };
    const double steepest = std::max(pitchTo(toAim - lead), pitchTo(-pivot - arm) + 0.3 * lens_.fov);
    aimPitch_ = std::min({pitchTo(toAim), steepest, 89.5});
    const double depth = std::sqrt(toAim.y * toAim.y + ahead * ahead);
    const double steepness = cosDegrees(aimPitch_);
    const double pan = atanDegrees(-aside * steepness, depth * std::max(steepness * steepness, 0.5));
    return {framing.yaw + pan, aimPitch_ - framing.tilt};
}

void OrbitShot::place(Index index, Framing framing, const Context& context, Pose& pose, ShotReport& report) {
    const Shot& shot = context.shot();
    const CompiledShot& compiled = context.rig.shots[index];
    const OrbitSettings& settings = shot.orbit;
    const Subject& subject = context.subject;
    lens_ = playerLens(shot, framing.fovChange, context);
    lens_.aspect = context.input.aspect;
    if (shot.viewHeight) {
        makeOrthographic(lens_, framing.viewHeight, framing.distance);
    }

    ArmWish wish = wishFor(shot, framing, context);
    const double shoulderBefore = follower_.shoulder();
    follower_.feel(settings.follow, framing, wish, arm_.share(), context);
    if (settings.aim.enabled && !context.settling && follower_.shoulder() != shoulderBefore) {
        holdAim(shoulderBefore, wish.anchor, framing, context);
    }

    const dvec3 heading = headingOf(framing.yaw);
    const double length = framing.distance + framing.flatDistance;
    const double level = length * cosDegrees(framing.pitch) * yaw_.stretch();
    const dvec3 arm = unitY * (length * sinDegrees(framing.pitch)) - heading * level;
    const dvec3 shoulder = rightOf(heading) * follower_.shoulder();
    const bool leads = !compiled.frames && !settings.aim.enabled;
    dvec3 pivot = compiled.frames ? compose(framing, wish.anchor, context) : follower_.pivot();
    dvec3 lead(0);
    if (leadsBySliding(shot)) {
        pivot += std::exchange(framing.aimOffset, dvec3(0));
        pivot += leads ? follower_.ahead(settings.follow, framing) : dvec3(0);
    } else if (leads) {
        lead = follower_.lead(settings.follow, framing, subject.scale);
    }
    ViewAngles view = aim(framing, arm, pivot, lead);

    pose = {};
    pose.lens = lens_;
    pose.focus = wish.anchor;
    if (shot.confiner.picture) {
        pose.position = wish.anchor + subject.toWorld(pivot + shoulder + arm);
        pose.rotation = subject.frame * viewRotation(view.yaw, view.pitch);
        pivot += subject.toLocal(slideIntoConfiner(index, pose, context));
    }
    const dvec3 freeReach = subject.toWorld(pivot + shoulder + arm);
    wish.reach = freeReach;
    wish.mayCrane = compiled.confiner == none && !shot.viewHeight;
    if (compiled.confiner != none && !shot.confiner.picture) {
        wish.reach = confined_.hold(index, wish.anchor, freeReach, lens_.fov, context);
    } else {
        confined_ = {};
    }
    pose.position = reach(wish, subject.toWorld(shoulder), context);
    const double share = arm_.share();
    const dvec3 onArm =
        wish.reach * share + (settings.aim.enabled ? subject.toWorld(shoulder) * (1 - share) : dvec3(0));

    const ViewAngles& confinedTurn = confined_.turn();
    view = {view.yaw + confinedTurn.yaw, std::clamp(view.pitch + confinedTurn.pitch, -89.5, 89.5)};
    if (!settings.aim.enabled && !shot.viewHeight) {
        // A pivot that stands over the head, as a swimmer's does, is too high to look at from close by.
        const double overHead = std::max(glm::dot(wish.anchor - subject.above(subject.height), subject.up), 0.0);
        const dvec3 kept = wish.anchor - subject.up * (overHead * (1 - share));
        view = keeper_.update(view, subject.toLocal(-onArm), subject.toLocal(kept - pose.position), lens_, context);
    }
    pose.rotation = subject.frame * viewRotation(view.yaw, view.pitch);
    pose.attachment = 1;
    pose.watchesSubject = true;
    pose.seeThrough = settings.collision.seeThrough ? std::optional(settings.collision.fadeSeconds) : std::nullopt;
    pose.aimRange = settings.aim.enabled ? settings.aim.range : 0;

    report.obstructed = arm_.obstructed();
    report.pivot = wish.anchor + subject.toWorld(pivot) * share;
    report.aim = wish.anchor + subject.toWorld(framing.aimOffset);
    report.yaw = wrapDegrees(framing.yaw);
    report.pitch = framing.pitch;
    report.distance =
        glm::length((subject.toWorld(arm) + wish.reach - freeReach) * share + pose.position - wish.anchor - onArm);

    last_ = framing;
    cameraInWorld_ = pose.position;
    camera_ = subject.toLocal(pose.position - subject.feet);
    pivot_ = subject.toLocal(report.pivot - subject.feet);
}

} // namespace sightline::core
