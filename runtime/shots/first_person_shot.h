#pragma once

#include "shots/context.h"

namespace sightline::core {

class FirstPersonShot {
public:
    explicit FirstPersonShot(const ViewAngles& view) : view_(view) {}

    void update(const Shot& shot, const Context& context, Pose& pose, ShotReport& report);

    double yaw() const {
        return view_.yaw;
    }

private:
    ViewAngles view_;
};

} // namespace sightline::core
