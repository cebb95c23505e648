#include "model/project/edits.h"

#include "kinds/kinds.h"
#include "model/project/sharing.h"
#include "rig/check_rig.h"
#include "rig/complete_rig.h"
#include "rig/curves.h"
#include "rig/tags.h"

#include <algorithm>
#include <functional>
#include <set>
#include <unordered_set>

namespace sightline::model {
namespace {

using core::Refers;

bool shareNames(Kind one, Kind other) {
    return one == other || (factsOf(one).canBeLive && factsOf(other).canBeLive);
}

std::set<std::string> takenNames(const Project& project, Kind kind, Id except) {
    std::set<std::string> names;
    forEachList(project, [&](const auto& items, Kind listed, const char* /*keyPath*/) {
        for (const auto& item : items) {
            if constexpr (requires { item.name; }) {
                if (shareNames(listed, kind) && item.id != except) {
                    names.insert(item.name);
                }
            }
        }
    });
    return names;
}

/// "gate 2" gives the first of "gate 1", "gate 2" and so on that is free.
std::string freshName(const Project& project, Kind kind, std::string stem) {
    const std::size_t lastLetter = stem.find_last_not_of("0123456789");
    if (lastLetter != std::string::npos && stem[lastLetter] == ' ') {
        stem.erase(lastLetter);
    }
    const std::set<std::string> taken = takenNames(project, kind, fixed::nothing);
    int number = taken.contains(stem) ? 2 : 1;
    while (taken.contains(stem + " " + std::to_string(number))) {
        ++number;
    }
    return stem + " " + std::to_string(number);
}

template <class T>
T& append(Project& project, std::vector<T>& items, T item, Kind kind, const std::string& stem) {
    item.id = project.nextId++;
    item.name = freshName(project, kind, stem);
    return items.emplace_back(std::move(item));
}

core::Shot shotOf(const core::ShotType& type) {
    core::Shot shot;
    shot.kind = kindOf(type);
    shot.signals = {{"arm_weight", 0.7}, {"crosshair", 0}, {"reticle", 1}};
    if (type.isFirstPerson) {
        shot.signals = {{"arm_weight", 1}, {"crosshair", 1}, {"reticle", 0}};
    }
    return shot;
}

dvec3 pointAhead(const Viewpoint& view, double distance) {
    return tidy(view.position + view.rotation * -unitZ * std::max(distance, 2.0));
}

} // namespace

Project newProject() {
    Project project;
    core::RigSettings& rig = project.rig;
    rig.spans.emplace_back().name = "standard";
    rig.shots = {shotOf(core::orbitType), shotOf(core::firstPersonType)};
    rig.shots[0].name = core::implicitShotName;
    rig.shots[0].orbit.span = rig.spans[0].name;
    rig.shots[1].name = "first_person";
    rig.defaultShot = rig.shots[0].name;
    rig.cues.push_back({fixed::nothing, "dialogue", rig.defaultShot});
    project.characters.emplace_back().name = "adventurer";
    assignIds(project);
    return project;
}

Project emptyProject() {
    Project project = newProject();
    project.blockout.push_back(
        {project.nextId++, "floor", BlockShape::Box, {0, -0.5, 0}, noRotation, {60, 1, 60}, {"ground"}});
    return project;
}

std::string nameFault(const Project& project, Id id, const std::string& name) {
    const Kind kind = locate(project, id).kind;
    if (isShared(id)) {
        return "it belongs to an included project";
    }
    if (name.empty()) {
        return "it needs a name";
    }
    if (const char* fault = factsOf(kind).canBeLive ? core::shotNameFault(name) : nullptr) {
        return fault;
    }
    bool taken = false;
    forEachList(project, [&](const auto& items, Kind listed, const char* /*keyPath*/) {
        if constexpr (requires { items.front().name; }) {
            const auto hasIt = [&](const auto& item) { return item.name == name && item.id != id; };
            taken = taken || (shareNames(listed, kind) && std::ranges::any_of(items, hasIt));
        }
    });
    return taken ? "the name " + core::inQuotes(name) + " is taken" : "";
}

void rename(Project& project, Id id, const std::string& name, const Ids& touched) {
    const Kind own = locate(project, id).kind;
    forEachList(project, [&](auto& items, Kind kind, const char* /*keyPath*/) {
        auto* item = kind == own ? findIn(items, id) : nullptr;
        if constexpr (requires { item->name; }) {
            if (item == nullptr) {
                return;
            }
            const std::string old = std::exchange(item->name, name);
            // References stay with a namesake, which a broken file may have.
            if (factsOf(kind).referredAs != Refers::Nothing && findNamed(items, old) == nullptr) {
                replaceReferences(project, factsOf(kind).referredAs, old, name, touched);
            }
            if (factsOf(kind).canBeBlamed) {
                for (Acceptance& acceptance : project.accepted) {
                    std::replace(acceptance.objects.begin(), acceptance.objects.end(), old, name);
                }
            }
            // A shot that hid its own base from an included project is still based on that.
            if constexpr (requires { item->base; }) {
                item->base = item->base == name ? old : item->base;
            }
        }
    });
}

void remove(Project& project, Id id) {
    if (isShared(id)) {
        return;
    }
    const Located removed = locate(project, id);
    const std::string& name = removed.label;
    const bool isNamedByOthers =
        (removed.kind == Kind::Zone || removed.kind == Kind::Anchor) && mayBeNamed(project, id);
    forEachList(project, [&](auto& items, Kind /*kind*/, const char* /*keyPath*/) {
        std::erase_if(items, [&](const auto& item) { return item.id == id; });
    });
    core::RigSettings& rig = project.rig;
    const core::RigSettings& shared = project.library ? project.library->shared.rig : rig;
    const bool shotRemains = findNamed(rig.shots, name) != nullptr || findNamed(shared.shots, name) != nullptr;
    const bool spanRemains = findNamed(rig.spans, name) != nullptr || findNamed(shared.spans, name) != nullptr;
    if (removed.kind == Kind::Shot && !shotRemains) {
        std::erase_if(rig.cues, [&](const core::Cue& cue) { return cue.shot == name; });
        std::erase_if(rig.blends.pairs,
                      [&](const core::BlendPair& pair) { return pair.from == name || pair.to == name; });
        const bool wasDefault = rig.defaultShot == name;
        replaceReferences(project, Refers::Shot, name, "");
        const auto orbits = [](const core::Shot& shot) { return editingOf(shot).orbits; };
        if (const auto heir = std::find_if(rig.shots.begin(), rig.shots.end(), orbits);
            wasDefault && heir != rig.shots.end()) {
            rig.defaultShot = heir->name;
        }
    } else if (removed.kind == Kind::Span && !spanRemains) {
        replaceReferences(project, Refers::Span, name, "");
    } else if (isNamedByOthers) {
        replaceReferences(project, factsOf(removed.kind).referredAs, name, "");
    }
}

std::string freeName(const Project& project, Kind kind, const std::string& name) {
    return takenNames(project, kind, fixed::nothing).contains(name) ? freshName(project, kind, name) : name;
}

void keepDefaultShot(Project& project) {
    core::RigSettings& rig = project.rig;
    if (rig.shots.empty()) {
        // The implied shot would vanish.
        rig.shots.emplace_back().name = core::implicitShotName;
        assignIds(project);
    } else if (rig.defaultShot.empty() && isShared(rig.shots.front().id)) {
        rig.defaultShot = rig.shots.front().name;
    }
}

Id addShot(Project& project, const core::ShotType& type, Id zone) {
    core::RigSettings& rig = project.rig;
    keepDefaultShot(project);
    const core::Shot shot = shotOf(type);
    core::Shot& added = append(project, rig.shots, shot, Kind::Shot, editingOf(shot).stem);
    if (core::Zone* user = findIn(rig.zones, zone); user != nullptr && user->shot.empty()) {
        user->shot = added.name;
        rig.shots.back().follows = core::isPlaced(added) ? user->follows : core::Follows();
    }
    return added.id;
}

Id addChosenShot(Project& project, const core::ShotType& type, const Ids& selection, const Viewpoint& view) {
    core::Names held;
    Id zone = fixed::nothing;
    for (const Id id : selection) {
        if (const core::Shot* shot = findIn(project.rig.shots, id)) {
            held.push_back(shot->name);
        } else {
            zone = id;
        }
    }
    if (held.empty()) {
        held.push_back(defaultShot(project) != nullptr ? defaultShot(project)->name
                                                       : namesFor(project, Refers::Shot).front());
    }
    const Id id = addShot(project, type, zone);
    core::Shot& added = project.rig.shots.back();
    // Every kind that holds shots is given them, so that they are still there after a change of kind.
    for (const ShotEditing* editing : shotEditings()) {
        if (holdsShots(added) && editing->hold != nullptr) {
            editing->hold(added, held);
        }
    }
    if (editingOf(added).setUp != nullptr) {
        editingOf(added).setUp(added, project, selection, view);
    }
    return id;
}

Id addFixedCamera(Project& project, const Viewpoint& view, double focusDistance, Id zone) {
    const Id id = addShot(project, core::fixedType, zone);
    core::Shot& shot = project.rig.shots.back();
    shot.fov = tidy(view.fov);
    shot.fixed.position = tidy(view.position);
    shot.fixed.lookAt = pointAhead(view, focusDistance);
    return id;
}

Id addSpan(Project& project, Id user) {
    core::Span& added = append(project, project.rig.spans, {}, Kind::Span, "span");
    if (core::Zone* zone = findIn(project.rig.zones, user); zone != nullptr && zone->span.empty()) {
        zone->span = added.name;
    }
    if (core::Shot* shot = findIn(project.rig.shots, user); shot != nullptr && editingOf(*shot).orbits) {
        shot->orbit.span = added.name;
    }
    return added.id;
}

Id addWaitingCamera(Project& project, const Viewpoint& view, double focusDistance) {
    constexpr double farthestDetail = 8;
    core::WaitingCamera camera;
    camera.position = tidy(view.position);
    camera.lookAt = pointAhead(view, focusDistance);
    camera.fov = tidy(view.fov);
    camera.scale = focusDistance <= farthestDetail ? core::CameraScale::Micro : core::CameraScale::Macro;
    return append(project, project.rig.waiting.cameras, camera, Kind::WaitingCamera, "waiting").id;
}

Id addZone(Project& project, core::Zone zone) {
    return append(project, project.rig.zones, std::move(zone), Kind::Zone, "zone").id;
}

Id addVolume(Project& project, core::Volume volume) {
    return append(project, project.rig.volumes, std::move(volume), Kind::Volume, "volume").id;
}

Id addAnchor(Project& project, const dvec3& position, const dquat& rotation) {
    return append(project, project.rig.anchors, {0, {}, position, rotation}, Kind::Anchor, "anchor").id;
}

Id addNamedSpawn(Project& project, const Spawn& place) {
    return append(project, project.spawns, {0, {}, place}, Kind::NamedSpawn, "spawn").id;
}

Id addExtraFile(Project& project, std::string file, const std::optional<Placing>& declared,
                const std::optional<Placing>& declaredByFirst) {
    ExtraFile& extra = project.level.extraFiles.emplace_back(ExtraFile{project.nextId++, std::move(file)});
    if (declared != declaredByFirst) {
        extra.place(declared.value_or(Placing()), project.level);
    }
    return extra.id;
}

Id addBlock(Project& project, Block block) {
    const std::string stem = block.name.empty() ? "block" : block.name;
    return append(project, project.blockout, std::move(block), Kind::Block, stem).id;
}

Id addTagRule(Project& project, TagRule rule) {
    rule.id = project.nextId++;
    return project.level.rules.emplace_back(std::move(rule)).id;
}

Id addCharacter(Project& project) {
    return append(project, project.characters, {}, Kind::Character, "character").id;
}

Id addCue(Project& project) {
    const core::Names shots = namesFor(project, Refers::Shot);
    project.rig.cues.push_back(
        {project.nextId++, "flag " + std::to_string(project.rig.cues.size() + 1), shots.front()});
    return project.rig.cues.back().id;
}

Id ensureBlendPair(Project& project, const std::string& from, const std::string& to) {
    core::Blends& blends = project.rig.blends;
    const core::BlendPair* applying = core::findBlendPair(blends, from, to);
    if (applying != nullptr && applying->from == from && applying->to == to && !isShared(applying->id)) {
        return applying->id;
    }
    blends.pairs.push_back({project.nextId++, from, to, core::findBlendRule(blends, from, to)});
    return blends.pairs.back().id;
}

void fileIn(Project& project, const Ids& ids, const std::string& folder) {
    forEachObject(project, [&](auto& item, Kind /*kind*/) {
        if constexpr (requires { item.folder; }) {
            item.folder = isAmong(ids, item.id) ? folder : item.folder;
        }
    });
}

void renameFolder(Project& project, const std::string& from, const std::string& to) {
    forEachObject(project, [&](auto& item, Kind /*kind*/) {
        if constexpr (requires { item.folder; }) {
            if (item.folder == from || item.folder.starts_with(from + "/")) {
                item.folder = to + item.folder.substr(from.size());
            }
        }
    });
}

} // namespace sightline::model
