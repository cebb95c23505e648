#pragma once

#include "shots/context.h"

namespace sightline::core {

/// Keeps a camera in its shot's confiner. Across a notch in a prism's outline, it goes round and does not jump.
class Confiner {
public:
    /// The position as it is, unless the shot has a confiner that holds the camera.
    dvec3 hold(Index shot, const dvec3& position, const Context& context);

private:
    /// Both are as the zone was placed, before any anchor carries it.
    std::optional<dvec3> held_;
    dvec3 free_{0};
};

/// With no slowing and no detour. The shot must have a confiner.
dvec3 nearestInConfiner(Index shot, const dvec3& position, const Context& context);

} // namespace sightline::core
