#pragma once

#include "collision/glide.h"
#include "collision/scene.h"
#include "rig/orbit_settings.h"

namespace sightline::core {

/// Where an arm would be in open space, and where it is heading. All of it is in the world's axes.
struct ArmWish {
    dvec3 anchor{0}; ///< A point on the subject at which the probe is clear.
    dvec3 reach{0};  ///< From there to the camera.
    dvec3 up{0, 1, 0};
    dvec3 velocity{0};    ///< The anchor's.
    double yawRate = 0;   ///< Degrees a second.
    double pitchRate = 0; ///< Likewise.
    double radius = 0;
};

/// Whether a surface is under 45° from level.
inline bool isGround(const dvec3& normal, const dvec3& up) {
    return glm::dot(normal, up) > 0.7071;
}

/// Decides how much of an orbit's arm there is room for.
class Arm {
public:
    /// Where the camera goes. With `dt` 0 it takes all that there is room for.
    dvec3 update(const ArmWish& wish, const AvoidSettings& settings, const Scene& scene, double dt);

    bool obstructed() const {
        return obstructed_;
    }

    /// How much of the wish's reach the camera has.
    double share() const {
        return share_;
    }

    /// Shortens the arm, which then goes back out as it would after a wall.
    void holdAt(const dvec3& camera) {
        length_ = std::min(length_, glm::distance(camera, lastAnchor_));
        lastCamera_ = camera;
        obstructed_ = true;
    }

private:
    struct Pass;
    double roomNow(const Pass& pass);
    double roomAhead(const Pass& pass, double seconds) const;
    double shortestWithinStride(const Pass& pass) const;
    dvec3 glideIn(const Pass& pass);
    void goOut(double goal, const AvoidSettings& settings, double dt);

    double length_ = 0;
    double share_ = 1;
    bool obstructed_ = false;
    double holdLeft_ = 0;
    double outSpeed_ = 0;
    double hiddenFor_ = 0;
    dvec3 lastAnchor_{0};
    dvec3 lastCamera_{0};
    Glide glide_;
};

} // namespace sightline::core
