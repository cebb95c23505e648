#include "shots/placed.h"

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

void StandingShot::update(Index index, const Context& context, Pose& pose, ShotReport& report) {
    const Shot& shot = context.shot();
    const FixedSettings& settings = shot.fixed;
    const CompiledMount& mount = context.rig.shots[index].mount;
    pose = placedPose(settings.position, settings.lookAt, {shot.fov, shot.shift, shot.nearPlane},
                      context.rig.settings.world);
    pose.focus = context.subject.above(context.subject.sized(settings.trackHeight));
    if (context.anchors.moves(mount.rides)) {
        pose.position = context.anchors.carry(mount.rides, pose.position);
        pose.rotation = context.anchors.turn(mount.rides) * pose.rotation;
    }
    dvec3 aim = context.anchors.carry(mount.rides, settings.lookAt);
    if (settings.track || mount.watches != none) {
        aim = tracker_.aim(index, settings.trackHeight, settings.turnSpeed, context, pose);
    }
    report = placedReport(pose, context.subject);
    report.aim = aim;
    report.jumped = tracker_.jumped();
    report.swinging = tracker_.isTurningRound();
}

} // namespace sightline::core
