#include "model/audit/observations.h"

namespace sightline::model {

void Observations::add(const Observations& other) {
    microseconds += other.microseconds;
    stuck += other.stuck;
    cells.insert(cells.end(), other.cells.begin(), other.cells.end());
    zones.add(other.zones);
    sightings.insert(sightings.end(), other.sightings.begin(), other.sightings.end());
}

void Observations::settle() {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    std::ranges::stable_sort(sightings, {}, &Sighting::walk);
}

} // namespace sightline::model
