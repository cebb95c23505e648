#include "shots/pan.h"

#include "math/easing.h"

namespace sightline::core {

double panToward(const dvec3& direction, double yaw, const PanLimits& limits, double dt, bool atOnce) {
    constexpr double fastestPan = 840;
    constexpr double longestStep = 1.0 / 239;
    constexpr double mostSteps = 64;
    if (horizontalLength(direction) <= 1e-6) {
        return yaw;
    }
    const int steps = static_cast<int>(std::clamp(std::ceil(dt / longestStep), 1.0, mostSteps));
    double gap = wrapDegrees(yawOf(direction) - yaw);
    for (int step = 0; step < steps && gap != 0; ++step) {
        const double sine = horizontalLength(direction) * sinDegrees(std::min(std::abs(gap), 90.0));
        const double aside = glm::degrees(std::asin(std::min(sine, 1.0)));
        const double haste = smoothStep(0.4, 0.9, aside / limits.halfFov);
        const double speed = between(limits.speed, std::max(limits.speed, fastestPan), haste);
        const double most = atOnce ? 180 : speed * dt / steps;
        gap -= std::clamp(gap, -most, most);
    }
    return wrapDegrees(yawOf(direction) - gap);
}

double tiltToward(const dvec3& direction, double yaw) {
    return atanDegrees(-direction.y, std::max(glm::dot(direction, headingOf(yaw)), 0.0));
}

} // namespace sightline::core
