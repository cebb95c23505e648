#pragma once

#include "model/level/geometry.h"

namespace sightline::model {

struct SpawnFault {
    /// The message, with the remedy's coordinates.
    std::string advice() const;

    std::string message;
    std::optional<dvec3> remedy; ///< The nearest place that was found to stand.
};

/// Nothing if the project's first character can start at its spawn point.
std::optional<SpawnFault> checkSpawn(const Project& project, const Geometry& geometry);
std::optional<SpawnFault> checkSpawn(const Project& project, const Geometry& geometry, const dvec3& feet);

} // namespace sightline::model
