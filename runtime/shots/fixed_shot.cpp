#include "shots/fixed_shot.h"

namespace sightline::core {

Pose placedPose(const dvec3& position, const dvec3& lookAt, const Lens& lens, const WorldSettings& world) {
    Pose pose;
    pose.position = position;
    pose.rotation = lookRotation(lookAt - position, upAt(world, position));
    pose.lens = lens;
    pose.focus = lookAt;
    pose.placed = true;
    return pose;
}

ShotReport placedReport(const Pose& pose, const Subject& subject) {
    const ViewAngles angles = anglesOf(glm::conjugate(subject.frame) * pose.rotation);
    ShotReport report;
    report.pivot = pose.focus;
    report.yaw = angles.yaw;
    report.pitch = angles.pitch;
    report.distance = glm::distance(pose.position, pose.focus);
    report.controlYaw = angles.yaw;
    return report;
}

void FixedShot::update(const Shot& shot, const Context& context, Pose& pose, ShotReport& report) {
    const FixedSettings& settings = shot.fixed;
    pose = placedPose(settings.position, settings.lookAt, {shot.fov, shot.shift, shot.nearPlane},
                      context.rig.settings.world);
    pose.focus = context.subject.above(settings.trackHeight);
    if (settings.track) {
        pose.rotation = track(settings, context);
        pose.watchesSubject = true;
    }
    report = placedReport(pose, context.subject);
}

/// Pans at a limited speed, and makes up the rest by looking aside, so the subject stays centred as it passes below.
dquat FixedShot::track(const FixedSettings& settings, const Context& context) {
    const Subject& subject = context.subject;
    const bool ownUp = lengthSquared(toGlm(context.input.up)) > 0;
    const dvec3 up = ownUp ? subject.up : upAt(context.rig.settings.world, settings.position);
    const dquat level = ownUp ? subject.frame : rotationBetween(unitY, up);
    const dvec3 toSubject = subject.above(settings.trackHeight) - settings.position;
    const dvec3 direction = directionOr(glm::conjugate(level) * toSubject, -unitY);

    if (horizontalLength(direction) > 1e-6) {
        const double gap = wrapDegrees(yawOf(direction) - yaw_);
        const double most = context.settling ? 180 : settings.turnSpeed * context.dt;
        yaw_ = wrapDegrees(yaw_ + std::clamp(gap, -most, most));
    }
    const double pitch = atanDegrees(-direction.y, glm::dot(direction, headingOf(yaw_)));
    const dquat panned = viewRotation(yaw_, pitch);
    return level * rotationBetween(panned * -unitZ, direction) * panned;
}

} // namespace sightline::core
