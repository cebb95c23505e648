#pragma once

#include "math/vectors.h"

#include <algorithm>
#include <cmath>

/// Angles are degrees, in a space whose up is +Y. Yaw is 0 facing -Z and grows turning left. Positive pitch looks down.
namespace sightline::core {

inline double sinDegrees(double angle) {
    return std::sin(glm::radians(angle));
}

inline double cosDegrees(double angle) {
    return std::cos(glm::radians(angle));
}

inline double tanDegrees(double angle) {
    return std::tan(glm::radians(angle));
}

inline double atanDegrees(double y, double x) {
    return glm::degrees(std::atan2(y, x));
}

/// The same angle, from -180 to 180.
inline double wrapDegrees(double angle) {
    return std::abs(angle) <= 180 ? angle : std::remainder(angle, 360.0);
}

/// The same angle, as near as it can be to `reference`.
inline double unwrapNear(double angle, double reference) {
    return reference + wrapDegrees(angle - reference);
}

inline double horizontalLength(const dvec3& v) {
    return std::sqrt(v.x * v.x + v.z * v.z);
}

inline dvec3 headingOf(double yaw) {
    return {-sinDegrees(yaw), 0, -cosDegrees(yaw)};
}

/// The direction to the right of a level heading.
inline dvec3 rightOf(const dvec3& heading) {
    return {-heading.z, 0, heading.x};
}

inline double yawOf(const dvec3& direction) {
    return atanDegrees(-direction.x, -direction.z);
}

inline double pitchOf(const dvec3& direction) {
    return atanDegrees(-direction.y, horizontalLength(direction));
}

/// From the pivot toward a camera that looks back at it with this yaw and pitch.
inline dvec3 armDirection(double yaw, double pitch) {
    return unitY * sinDegrees(pitch) - headingOf(yaw) * cosDegrees(pitch);
}

inline dquat viewRotation(double yaw, double pitch) {
    return glm::angleAxis(glm::radians(yaw), unitY) * glm::angleAxis(glm::radians(-pitch), unitX);
}

inline double degreesBetween(const dquat& a, const dquat& b) {
    return glm::degrees(2 * std::acos(std::min(std::abs(glm::dot(a, b)), 1.0)));
}

struct ViewAngles {
    double yaw = 0;
    double pitch = 0;
};

/// Yaw comes from the camera's right, so that it is sound even for a view straight down.
inline ViewAngles anglesOf(const dquat& rotation) {
    const dvec3 right = rotation * unitX;
    const dvec3 forward = rotation * -unitZ;
    const double yaw = atanDegrees(-right.z, right.x);
    return {yaw, atanDegrees(-forward.y, glm::dot(forward, headingOf(yaw)))};
}

/// A level view along `direction`, in a world whose up is `up`.
inline dquat lookRotation(const dvec3& direction, const dvec3& up) {
    const dquat level = rotationBetween(unitY, up);
    const dvec3 local = glm::conjugate(level) * direction;
    const double yaw = horizontalLength(local) > 1e-9 ? yawOf(local) : 0;
    return level * viewRotation(yaw, pitchOf(local));
}

} // namespace sightline::core
