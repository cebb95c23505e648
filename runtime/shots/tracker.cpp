#include "shots/tracker.h"

#include "math/easing.h"
#include "shots/pan.h"
#include "shots/picture.h"

namespace sightline::core {
namespace {

/// Pans and tilts a level view so that what was straight ahead appears off its axis.
dquat offCenter(const dquat& view, const dvec2& offset) {
    const dvec3 seen = glm::normalize(dvec3(offset, 1));
    const double elevation = -pitchOf(view * -unitZ);
    const double rise = std::clamp(sinDegrees(elevation) / std::hypot(seen.y, seen.z), -1.0, 1.0);
    const double tilt = glm::degrees(std::asin(rise)) - atanDegrees(seen.y, seen.z);
    const double pan = atanDegrees(seen.x, seen.z * cosDegrees(tilt) - seen.y * sinDegrees(tilt));
    const dquat level = viewRotation(pan, 0) * view * viewRotation(0, elevation - tilt);
    // Looking straight down there is no horizon to keep, and a pan would only spin the picture.
    const dquat direct = view * rotationBetween({seen.x, seen.y, -seen.z}, -unitZ);
    const double uprightness = smoothStep(0.15, 0.6, (view * unitY).y * seen.z);
    return glm::slerp(direct, level, uprightness);
}

} // namespace

dvec3 Tracker::aim(Index shot, double height, double turnSpeed, const Context& context, Pose& pose) {
    const CompiledShot& compiled = context.rig.shots[shot];
    const Shot& settings = context.shot();
    const Subject& subject = context.subject;
    dvec3 point = subject.above(subject.sized(height));
    pose.focus = point;
    pose.watchesSubject = compiled.mount.watches == none;
    if (settings.viewHeight) {
        makeOrthographic(pose.lens, *settings.viewHeight, glm::distance(point, pose.position));
    }
    if (!pose.watchesSubject) {
        point = context.anchors.positionOf(context.rig, compiled.mount.watches);
        jumped_ = leapsTo(point, context.dt) || context.anchors.jumped(compiled.mount.watches);
    } else if (compiled.groups) {
        const Sphere& group = group_.update(shot, context);
        point = subject.feet + subject.toWorld(group.center);
        if (settings.viewHeight) {
            const double needed = 2 * group.radius / (std::min(context.input.aspect, 1.0) * settings.group.fill);
            makeOrthographic(pose.lens, std::max(*settings.viewHeight, needed), glm::distance(point, pose.position));
        } else if (context.input.player.fovChanges) {
            pose.lens.fov = fovToFit(group.radius, glm::distance(point, pose.position), pose.lens.fov, settings.group,
                                     context.input.aspect);
        }
    }
    const bool ownUp = lengthSquared(toGlm(context.input.up)) > 0;
    const dquat level = ownUp ? subject.frame * viewRotation(-subject.twist, 0)
                              : rotationBetween(unitY, upAt(context.home().world, pose.position));
    const dvec3 direction = directionOr(glm::conjugate(level) * (point - pose.position), -unitY);
    yaw_ = panToward(direction, yaw_, {turnSpeed, pose.lens.fov / 2}, context.dt, context.settling || jumped_);
    constexpr double mostUsualLag = 45;
    isTurningRound_ = pose.watchesSubject && std::abs(wrapDegrees(yawOf(direction) - yaw_)) > mostUsualLag;
    dquat view = viewRotation(yaw_, tiltToward(direction, yaw_));
    if (compiled.frames) {
        view = offCenter(view, composer_.update(settings, point - pose.position, level * view,
                                                glm::distance(point, pose.position), pose.lens, context));
    }
    pose.rotation = level * view;
    return point;
}

/// What moves at the physics rate stands still in some frames, so a step is judged by the longest of late.
bool Tracker::leapsTo(const dvec3& point, double dt) {
    constexpr double fastest = 100;
    constexpr double longestTick = 1.0 / 50;
    constexpr double suddenGain = 3;
    constexpr double forgetRate = 10;
    const double moved = glm::distance(watched_.value_or(point), point);
    const bool leaps = moved > std::max(fastest * std::max(dt, longestTick), suddenGain * stride_);
    watched_ = point;
    stride_ = std::max(moved, stride_ * (1 - decayShare(forgetRate, dt)));
    return leaps;
}

} // namespace sightline::core
