#pragma once

#include "shots/composer.h"
#include "shots/group.h"

namespace sightline::core {

/// Turns a placed camera to watch the subject, its group or an anchor.
class Tracker {
public:
    /// Takes a pose whose position and lens are set. Returns the point that it watches.
    dvec3 aim(Index shot, double height, double turnSpeed, const Context& context, Pose& pose);

private:
    dquat pan(const dvec3& direction, double turnSpeed, const Context& context);

    double yaw_ = 0;
    Group group_;
    Composer composer_;
};

} // namespace sightline::core
