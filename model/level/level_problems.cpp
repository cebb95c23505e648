#include "model/level/level_problems.h"

#include "model/character/spawn_check.h"

namespace sightline::model {

core::Problems levelProblems(const Project& project, const Geometry& geometry) {
    core::Problems problems;
    if (const Level* level = geometry.level()) {
        for (const std::string& warning : level->file->warnings) {
            core::addWarning(problems, "level.file", warning);
        }
        for (const std::size_t rule : level->tagging.idleRules) {
            core::addWarning(problems, core::indexPath("level.rules", rule),
                             "it matches no part of the level; has a node or a material been renamed?");
        }
    }
    if (const std::optional<SpawnFault> fault =
            geometry.triangles() > 0 ? checkSpawn(project, geometry) : std::nullopt) {
        core::addWarning(problems, "spawn.position", fault->advice());
    }
    return problems;
}

} // namespace sightline::model
