#pragma once

#include <glm/gtc/quaternion.hpp>

#include <map>

namespace sightline::model {

/// How a thing has been moved from where it was placed.
struct Displacement {
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 translation{0};
    bool gone = false;

    glm::dvec3 apply(const glm::dvec3& point) const {
        return rotation * point + translation;
    }
};

/// By the index of the thing. Those that have not moved are left out.
using Displacements = std::map<std::size_t, Displacement>;

} // namespace sightline::model
