#pragma once

#include "shots/context.h"

namespace sightline::core {

class FirstPersonShot {
public:
    explicit FirstPersonShot(const ViewAngles& view) : view_(view) {}

    void update(Index index, const Context& context, Pose& pose, ShotReport& report);

    double yaw() const {
        return view_.yaw;
    }

private:
    ViewAngles view_;
};

} // namespace sightline::core
