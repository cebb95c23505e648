#pragma once

#include "model/preview/rehearsal.h"

namespace sightline::model {

/// What one shot or waiting camera shows, with the figure where it would be used.
struct Portrait {
    Id id = fixed::nothing;
    std::string name;
    std::string about; ///< Its kind, and what asks for it.
    Viewpoint view;
    Spawn subject;
    std::vector<Occluder> occluders{};
};

/// A shot that has errors is left out.
std::vector<Portrait> portraitsOf(const Project& project, const Geometry& geometry);

} // namespace sightline::model
