#pragma once

#include "model/audit/report.h"
#include "model/level/geometry.h"

namespace sightline::model {

/// A generated level. Its cameras are sound by construction, but for the one fault that may be planted in it.
struct PlantedLevel {
    Project project;
    std::string fault{};          ///< What was planted. Empty in a clean level.
    std::string kind{};           ///< Of the finding that it must give.
    std::string object{};         ///< That the finding must name.
    std::optional<dvec3> place{}; ///< That it must be seen near, where the name alone would not tell.

    bool isFoundIn(const Report& report) const;
};

/// How many kinds of fault there are.
std::size_t plantableFaults();

/// Houses and posts round a few squares, each of which has a zone and a camera.
PlantedLevel cleanLevel(std::uint64_t seed);
PlantedLevel plantedLevel(std::uint64_t seed, std::size_t fault);

/// Rolling ground with a hut and two zones in each plot of 100 m, as `width` metres square. A third of the zones each
/// have a tracking camera, a still one and a closer orbit.
std::pair<Project, std::shared_ptr<const Geometry>> countryside(int width);

} // namespace sightline::model
