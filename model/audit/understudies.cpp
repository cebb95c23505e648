#include "model/audit/understudies.h"

#include "kinds/kinds.h"
#include "model/project/edits.h"
#include "model/project/objects.h"

namespace sightline::model {
namespace {

constexpr double quickHold = 0.3;

bool isBestOf(const core::Shot& shot) {
    return &core::typeOf(shot) == &core::bestOfType;
}

core::Shot& addNamedShot(Project& project, const core::ShotType& type, const std::string& wanted) {
    const std::string name = freeName(project, Kind::Shot, wanted);
    const Id id = addShot(project, type);
    core::Shot& shot = *findIn(project.rig.shots, id);
    shot.name = name;
    return shot;
}

/// Blends follow too, so that the changes into and out of it stay as they were.
void askInstead(Project& project, const std::string& old, const std::string& chooser) {
    core::RigSettings& rig = project.rig;
    const auto replace = [&](std::string& name) { name = name == old ? chooser : name; };
    if (defaultShot(project)->name == old) {
        rig.defaultShot = chooser;
    }
    for (core::Zone& zone : rig.zones) {
        replace(zone.shot);
    }
    for (core::Shot& shot : rig.shots) {
        for (core::SequenceStep& step : isShared(shot.id) ? std::span<core::SequenceStep>() : shot.sequence.steps) {
            replace(step.shot);
        }
    }
    for (core::BlendPair pair : std::vector(rig.blends.pairs)) {
        if (pair.from == old || pair.to == old) {
            replace(pair.from);
            replace(pair.to);
            const Id copy = ensureBlendPair(project, pair.from, pair.to);
            findIn(rig.blends.pairs, copy)->rule = pair.rule;
        }
    }
}

} // namespace

core::Names addTrackingCameras(Project& project, const std::vector<dvec3>& places, const std::string& stem,
                               const std::string& folder) {
    core::Names names;
    for (const dvec3& place : places) {
        core::Shot& camera = addNamedShot(project, core::fixedType, stem + " camera 1");
        camera.fixed.position = place;
        camera.fixed.track = true;
        camera.folder = folder;
        names.push_back(camera.name);
    }
    return names;
}

std::string addBestOf(Project& project, const core::Names& shots, const std::string& stem) {
    core::Shot& chooser = addNamedShot(project, core::bestOfType, stem + " best view");
    chooser.bestOf.shots = shots;
    chooser.bestOf.hold = quickHold;
    return chooser.name;
}

void addUnderstudies(Project& project, const std::string& shot, const std::vector<dvec3>& places) {
    const core::Shot* first = findNamed(project.rig.shots, shot);
    if (first == nullptr) {
        return;
    }
    const std::string folder = first->folder.empty() ? shot + " cameras" : first->folder;
    core::Names cameras = addTrackingCameras(project, places, shot, folder);
    bool isHeld = false;
    for (core::Shot& chooser : project.rig.shots) {
        if (isBestOf(chooser) && !isShared(chooser.id) && std::ranges::count(chooser.bestOf.shots, shot) > 0) {
            std::ranges::copy(cameras, std::back_inserter(chooser.bestOf.shots));
            chooser.bestOf.hold = std::min(chooser.bestOf.hold, quickHold);
            isHeld = true;
        }
    }
    if (!isHeld) {
        cameras.insert(cameras.begin(), shot);
        askInstead(project, shot, addBestOf(project, cameras, shot));
    }
}

} // namespace sightline::model
