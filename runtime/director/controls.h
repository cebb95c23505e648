#pragma once

#include "math/angles.h"

#include <sightline/types.h>

namespace sightline::core {

/// The heading that "stick up" means. It survives a cut, a blend or a state's swing for as long as the stick is held.
class Controls {
public:
    struct Picture {
        double yaw = 0;       ///< What "stick up" would mean in the picture as it is.
        double lookedYaw = 0; ///< How far the player turned the view in this update.
        bool changing = false;
    };

    void restart(double yaw) {
        yaw_ = yaw;
        held_ = false;
    }

    void update(const Picture& picture, const Vec2& move, double releaseAngle) {
        constexpr double leastPush = 0.05;
        const bool pushed = move.x * move.x + move.y * move.y > leastPush * leastPush;
        if (!pushed || (!held_ && !picture.changing)) {
            restart(picture.yaw);
            return;
        }
        const double stickAngle = atanDegrees(move.x, move.y);
        if (held_ && std::abs(wrapDegrees(stickAngle - heldAngle_)) >= releaseAngle - 1e-9) {
            restart(picture.yaw);
            return;
        }
        heldAngle_ = held_ ? heldAngle_ : stickAngle;
        held_ = true;
        yaw_ = wrapDegrees(yaw_ + picture.lookedYaw);
    }

    double yaw() const {
        return yaw_;
    }

private:
    double yaw_ = 0;
    bool held_ = false;
    double heldAngle_ = 0;
};

} // namespace sightline::core
