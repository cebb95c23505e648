#pragma once

#include "shots/context.h"

namespace sightline::core {

/// Decides where on the screen the aim point is: free in the dead zone, drawn back through the soft zone, and never
/// beyond that.
class Composer {
public:
    /// `view` is a rotation that looks straight at the point, from `depth` away. The result is how far the point is to
    /// be to the right of the view's axis and above it, at a depth of one.
    dvec2 update(const Shot& shot, const dvec3& point, const dquat& view, double depth, const Lens& lens,
                 const Context& context);

private:
    std::optional<dvec3> point_;
    dvec3 stray_{0}; ///< From where the camera would have the point to where it is.
};

} // namespace sightline::core
