#include "shots/rail_shot.h"

#include "shots/fixed_shot.h"

namespace sightline::core {

void RailShot::update(Index index, const Context& context, Pose& pose, ShotReport& report) {
    const Shot& shot = context.rig.settings.shots[index];
    const RailSettings& settings = shot.rail;
    const RailPath& rail = context.rig.shots[index].rail;
    const Index anchor = context.rig.shots[index].mount.rides;

    nearest_ =
        rail.nearestPlace(context.anchors.carryBack(anchor, context.subject.above(settings.trackHeight)), nearest_);
    const double goal = rail.distanceAt(nearest_) + settings.lead;
    const double way = settings.closed ? std::remainder(goal - distance_, rail.length()) : goal - distance_;
    const double most = context.settling ? std::abs(way) : settings.topSpeed * context.dt;
    const double stride = std::clamp(way, -most, most);
    const auto along = [&](double distance) {
        return settings.closed ? distance - std::floor(distance / rail.length()) * rail.length()
                               : std::clamp(distance, 0.0, rail.length());
    };
    const double start = distance_;
    distance_ = along(start + stride);
    dvec3 point = rail.pointAt(rail.placeAt(distance_));
    // Distances are measured along chords, and the curve runs a little faster than that in places.
    if (const double moved = glm::distance(point, point_); moved > most && !context.settling) {
        distance_ = along(start + stride * most / moved);
        point = rail.pointAt(rail.placeAt(distance_));
    }
    point_ = point;

    pose = {};
    pose.position = confined(index, context.anchors.carry(anchor, point), context);
    pose.lens = {shot.fov, shot.shift, shot.nearPlane};
    pose.placed = true;
    const dvec3 aim = tracker_.aim(index, settings.trackHeight, settings.turnSpeed, context, pose);
    report = placedReport(pose, context.subject);
    report.aim = aim;
}

} // namespace sightline::core
