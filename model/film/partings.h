#pragma once

#include "model/film/film.h"

namespace sightline::model {

/// A stretch in which two films of one feed differ. The figures are the greatest in it.
struct Parting {
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t worst = 0; ///< The moment at which the two are farthest apart.
    double metres = 0;
    double degrees = 0;
    double fovDegrees = 0;
};

/// Two cameras that show the same shot and are within both of these count as the same.
struct Tolerance {
    double metres = 0.01;
    double degrees = 0.1;
};

/// Stretches that are under half a second apart are one.
std::vector<Parting> findPartings(const Film& a, const Film& b, const Tolerance& tolerance = {});

} // namespace sightline::model
