#pragma once

#include "shots/tracker.h"

namespace sightline::core {

/// Rides a rail toward the place nearest the subject, at a limited speed.
class RailShot {
public:
    void update(Index index, const Context& context, Pose& pose, ShotReport& report);

private:
    double nearest_ = 0;  ///< The place that was nearest in the last update.
    double distance_ = 0; ///< The camera's, along the rail.
    dvec3 point_{0};      ///< Where that is, before any anchor carries it.
    Tracker tracker_;
};

} // namespace sightline::core
