#pragma once

#include "model/tools/handles.h"

namespace sightline::model {

struct Snapping {
    bool grid = false;
    bool angle = false;
    bool surface = false;
    bool vertex = false;
    double gridStep = 0.5;
    double angleStep = 15;

    /// What holds while the key that reverses the grid and the angle is down.
    Snapping reversed() const {
        Snapping other = *this;
        other.grid = !grid;
        other.angle = !angle;
        return other;
    }
};

/// Where a drawing tool takes a point of the ground to be.
dvec3 snapGround(const Sight& sight, const dvec2& pixel, const dvec3& ground, const Snapping& snapping);

/// The drag of a handle that was taken hold of at `from`, with the pointer now at a pixel.
std::optional<Pull> snapPull(const Sight& sight, const dvec2& pixel, const Handle& handle, const dvec3& from,
                             const Snapping& snapping);

/// The same drag, by exactly so many metres or degrees.
Pull exactPull(const Handle& handle, const Pull& pull, double amount);

} // namespace sightline::model
