#pragma once

#include "math/easing.h"
#include "shots/context.h"

namespace sightline::core {

struct Sphere {
    dvec3 center{0};
    double radius = 0;
};

inline Sphere sphereRoundBody(const dvec3& feet, const dvec3& up, double height) {
    return {feet + up * (height / 2), height * 0.55};
}

/// Round at least one sphere.
Sphere enclose(std::span<const Sphere> members);

/// The sphere round the subject and the others that a shot keeps in view, eased.
class Group {
public:
    /// Its centre is local, from the subject's feet.
    const Sphere& update(Index shot, const Context& context);

private:
    Sphere bounds_;
    Spring<dvec3> centering_;
    Spring<double> sizing_;
};

/// How far from its centre a camera with this field of view must be for a sphere to fit.
double distanceToFit(double radius, double fov, const GroupSettings& settings, double aspect);
/// The field of view with which it fits from a distance. It is never less than `fov`.
double fovToFit(double radius, double distance, double fov, const GroupSettings& settings, double aspect);

} // namespace sightline::core
