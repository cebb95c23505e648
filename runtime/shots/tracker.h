#pragma once

#include "shots/composer.h"
#include "shots/group.h"

namespace sightline::core {

/// Turns a placed camera to watch the subject, its group or an anchor.
class Tracker {
public:
    /// Takes a pose whose position and lens are set. Returns the point that it watches.
    dvec3 aim(Index shot, double height, double turnSpeed, const Context& context, Pose& pose);

    /// Whether what it watches has leapt in this update, so that the view has cut to it.
    bool jumped() const {
        return jumped_;
    }

    /// Whether the subject has just passed below, so that the view is turning round.
    bool isTurningRound() const {
        return isTurningRound_;
    }

private:
    bool leapsTo(const dvec3& point, double dt);

    double yaw_ = 0;
    std::optional<dvec3> watched_;
    double stride_ = 0;
    bool jumped_ = false;
    bool isTurningRound_ = false;
    Group group_;
    Composer composer_;
};

} // namespace sightline::core
