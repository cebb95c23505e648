#pragma once

#include "model/audit/rules/rules.h"

namespace sightline::model {

inline std::uint64_t microsecondsOf(double seconds) {
    return static_cast<std::uint64_t>(std::llround(seconds * 1e6));
}

/// What some walks saw. Those of threads and shards add up to the same, in any order.
struct Observations {
    std::uint64_t microseconds = 0;
    std::size_t stuck = 0;              ///< How often a player had to be put down farther along its route.
    std::vector<Territory::Cell> cells; ///< One may be there several times.
    ZoneRecord zones;
    std::vector<Sighting> sightings;

    double seconds() const {
        return static_cast<double>(microseconds) / 1e6;
    }

    void add(const Observations& other);
    /// Puts what was added in one order, with each cell once.
    void settle();
};

/// What one walk saw, and what it depended on.
struct WalkRecord {
    Observations seen;
    Bounds feet;                 ///< Where the subject went.
    Bounds eyes;                 ///< Where the camera did.
    std::set<std::string> shots; ///< All that were asked for.
};

} // namespace sightline::model
