#pragma once

#include "model/tools/handles.h"

namespace sightline::model {

/// A kind of blockout shape that can be placed.
struct Stamp {
    enum class Placing : std::uint8_t {
        Footprint, ///< A drag is its footprint.
        Standing,  ///< It has its own size, and a drag turns it.
        OnWall,    ///< It goes up the wall under the pointer.
    };

    const char* label;
    const char* icon;
    const char* help;
    Placing placing;
    Block block; ///< At the size that a click gives it. Its position is the height of its underside.
};

const std::vector<Stamp>& palette();

/// A stamp's shape, for a drag over the ground.
Block stamped(const Stamp& stamp, const Project& project, const dvec3& from, const dvec3& to);

/// A stamp's shape against a wall, from the ground to the wall's top.
Block stampedOnWall(const Stamp& stamp, const Sight& sight, const SurfacePoint& wall, const dvec3& ground);

} // namespace sightline::model
