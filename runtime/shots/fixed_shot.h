#pragma once

#include "shots/context.h"
#include "shots/tracker.h"

namespace sightline::core {

/// A camera that stands at `position` and looks at a point.
Pose placedPose(const dvec3& position, const dvec3& lookAt, const Lens& lens, const WorldSettings& world);

/// Fills in the hinges of a camera that has none.
ShotReport placedReport(const Pose& pose, const Subject& subject);

class FixedShot {
public:
    void update(Index index, const Context& context, Pose& pose, ShotReport& report);

private:
    Tracker tracker_;
};

} // namespace sightline::core
