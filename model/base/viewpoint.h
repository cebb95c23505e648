#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace sightline::model {

/// A camera to draw from. It looks along its -Z.
struct Viewpoint {
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};
    double fov = 60; ///< Vertical, in degrees.
    /// Where the point straight ahead appears: (0, 0) is the centre, (1, 1) the top right corner.
    glm::dvec2 shift{0};
    double nearPlane = 0.1;

    /// Above 0, the view has no perspective. It then shows this many metres from bottom to top, and all from
    /// `nearPlane`, which may lie behind its position, to `flatDepth`.
    double flatHeight = 0;
    static constexpr double flatDepth = 2000;

    double farPlane = 1e9;
    /// With `blur` above 0, what is nearer or farther than `focusDistance` is out of focus. 1 is the most.
    double focusDistance = 1;
    double blur = 0;

    bool operator==(const Viewpoint&) const = default;
};

} // namespace sightline::model
