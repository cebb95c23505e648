#include "model/preview/portraits.h"
#include "model/preview/explanation.h"
#include "model/project/references.h"
#include "model/scene/placement.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::model {
namespace {

std::string aboutShot(const Project& project, const core::Shot& shot) {
    core::Names users;
    for (const Id id : usersOf(project, core::Refers::Shot, shot.name)) {
        const Located user = locate(project, id);
        if (user.kind == Kind::Rig) {
            users.emplace_back("wherever nothing else asks");
        } else if (user.kind == Kind::Zone || user.kind == Kind::Shot) {
            users.push_back("in “" + user.label + "”");
        } else if (const core::Cue* cue = findIn(project.rig.cues, id)) {
            users.push_back("while “" + cue->flag + "” is raised");
        }
    }
    const std::string kind = wordsOf(namesOf(shot.kind)[static_cast<std::size_t>(shot.kind)]);
    return users.empty() ? kind + ", when the game asks for it" : fmt::format("{}, {}", kind, fmt::join(users, "; "));
}

} // namespace

std::vector<Portrait> portraitsOf(const Project& project, const Geometry& geometry) {
    std::vector<Portrait> portraits;
    for (const core::Shot& shot : project.rig.shots) {
        const Spawn subject = standingFor(project, shot.name, geometry);
        if (const std::optional<ShotRehearsal> seen = rehearseShot(project, shot.name, {}, subject, geometry)) {
            portraits.push_back({shot.id, shot.name, aboutShot(project, shot), seen->view, subject, seen->occluders});
        }
    }
    for (const core::WaitingCamera& camera : project.rig.waiting.cameras) {
        const std::string about = fmt::format("Waiting camera, while the player is idle within {:g} m", camera.range);
        portraits.push_back({camera.id, camera.name, about, placedCamera(project, camera.id)->view, project.spawn});
    }
    return portraits;
}

} // namespace sightline::model
