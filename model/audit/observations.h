#pragma once

#include "model/audit/rules/rules.h"

namespace sightline::model {

/// What some walks saw. Those of threads and shards add up to the same, in any order.
struct Observations {
    std::size_t steps = 0;
    std::size_t stuck = 0; ///< How often a player had to be put down farther along its route.
    std::set<Territory::Index> cells;
    ZoneRecord zones;
    std::vector<Sighting> sightings;

    void add(const Observations& other);
};

class Walker;

/// Plays a walk to its end under the eyes of every rule.
Observations observe(Walker& walker, const Walk& walk, const Project& project, Eyes eyes, const Territory& territory,
                     const std::function<void(const Walker&)>& stepped = {});

} // namespace sightline::model
