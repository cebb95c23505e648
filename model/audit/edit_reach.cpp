#include "model/audit/edit_reach.h"

#include "model/project/references.h"
#include "model/scene/placement.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

/// Calls `visit` with each object that only one list has, and with both forms of one that differs.
template <class T, class Visit>
void forEachDifference(const std::vector<T>& before, const std::vector<T>& after, const Visit& visit) {
    for (const auto& [own, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        std::unordered_map<Id, const T*> others;
        for (const T& item : *other) {
            others.emplace(item.id, &item);
        }
        for (const T& item : *own) {
            if (const auto found = others.find(item.id); found == others.end() || *found->second != item) {
                visit(item);
            }
        }
    }
}

/// Order breaks ties.
template <class T>
bool keepsOrder(const std::vector<T>& before, const std::vector<T>& after) {
    std::unordered_map<Id, std::size_t> places;
    for (const T& item : before) {
        places.emplace(item.id, places.size());
    }
    std::vector<std::size_t> order;
    for (const T& item : after) {
        if (places.contains(item.id)) {
            order.push_back(places[item.id]);
        }
    }
    return std::ranges::is_sorted(order);
}

template <class Shape>
Bounds boundsRoundShape(const Shape& shape) {
    return boundsRound(shape.position, glm::length(shape.size) / 2);
}

const CharacterSettings& tallestOf(const Project& project) {
    const auto heightOf = [](const CharacterSettings& character) { return character.body.height; };
    return project.characters.empty() ? characterOf(project)
                                      : *std::ranges::max_element(project.characters, {}, heightOf);
}

/// All of a rig that no walk can be kept clear of.
core::RigSettings commonPart(const Project& project) {
    core::RigSettings rig = project.rig;
    rig.defaultShot = defaultShot(project) != nullptr ? defaultShot(project)->name : "";
    rig.shots.clear();
    rig.spans.clear();
    rig.zones.clear();
    rig.volumes.clear();
    rig.blends.pairs.clear();
    rig.waiting = {};
    return rig;
}

} // namespace

EditReach::EditReach(const Testbed& before, const Testbed& after) : before_(before.project()) {
    const Project& now = after.project();
    isEverything_ = before.geometry()->level() != after.geometry()->level() || before_.audit != now.audit ||
                    before_.characters != now.characters || commonPart(before_) != commonPart(now) ||
                    !keepsOrder(before_.rig.zones, now.rig.zones) ||
                    !keepsOrder(before_.rig.blends.pairs, now.rig.blends.pairs) ||
                    (now.rig.world.shape == core::WorldShape::Sphere && before_.spawn != now.spawn);
    compareBlockout(before_, now);
    compareRigs(before_, now);
}

void EditReach::compareBlockout(const Project& before, const Project& after) {
    forEachDifference(before.blockout, after.blockout, [&](const Block& block) {
        isEverything_ = isEverything_ || isLoose(block) || isThing(tagSetOf(block.tags));
        solids_.push_back(boundsRoundShape(block));
    });
}

void EditReach::compareRigs(const Project& before, const Project& after) {
    const auto noteZone = [&](const core::Zone& zone) {
        changed_.insert(zone.id);
        isEverything_ = isEverything_ || !zone.anchor.empty();
        const core::BoxTree::Box box = core::ZoneVolume(zone).bounds();
        const double margin = zone.exitMargin + zoneHeightOf(before, tallestOf(before));
        zones_.push_back({box.low - margin, box.high + margin});
    };
    forEachDifference(before.rig.zones, after.rig.zones, noteZone);
    forEachDifference(before.rig.shots, after.rig.shots, [&](const core::Shot& shot) { changed_.insert(shot.id); });
    forEachDifference(before.rig.spans, after.rig.spans, [&](const core::Span& span) {
        changed_.insert(span.id);
        for (const core::Zone& zone : before.rig.zones) {
            if (zone.span == span.name) {
                noteZone(zone);
            }
        }
    });
    forEachDifference(before.rig.volumes, after.rig.volumes,
                      [&](const core::Volume& volume) { solids_.push_back(boundsRoundShape(volume)); });
    forEachDifference(before.rig.blends.pairs, after.rig.blends.pairs,
                      [&](const core::BlendPair& pair) { blends_.emplace_back(pair.from, pair.to); });
}

const EditReach::Needs& EditReach::needsOfShot(const std::string& name) const {
    const auto [entry, isNew] = needs_.try_emplace(name);
    Needs& needs = entry->second;
    const core::Shot* shot = isNew ? findNamed(before_.rig.shots, name) : nullptr;
    needs.shots.insert(name);
    if (shot == nullptr) {
        return needs;
    }
    Ids ids = needsOf(before_, {shot->id});
    ids.push_back(shot->id);
    for (const Id id : ids) {
        needs.isChanged = needs.isChanged || changed_.contains(id);
        if (const core::Shot* held = findIn(before_.rig.shots, id)) {
            needs.shots.insert(held->name);
            for (const dvec3& place :
                 editingOf(*held).course != nullptr ? editingOf(*held).course(*held) : core::Path()) {
                needs.cameras.add(place);
            }
        }
    }
    return needs;
}

bool EditReach::touches(const WalkRecord& record) const {
    // An orbit looks ahead and to its sides, and a blend looks for a way round.
    const double feelers = 20 * Build::ofHeight(tallestOf(before_).body.height).scale();
    if (isEverything_) {
        return true;
    }
    Bounds looked = record.feet;
    looked.add(record.eyes);
    std::set<std::string> shots{core::anyShot};
    for (const std::string& name : record.shots) {
        const Needs& needs = needsOfShot(name);
        if (needs.isChanged) {
            return true;
        }
        looked.add(needs.cameras);
        shots.insert(needs.shots.begin(), needs.shots.end());
    }
    const auto isUsed = [&](const auto& blend) { return shots.contains(blend.first) && shots.contains(blend.second); };
    return std::ranges::any_of(blends_, isUsed) ||
           std::ranges::any_of(zones_, [&](const Bounds& zone) { return zone.meets(record.feet, 0); }) ||
           std::ranges::any_of(solids_, [&](const Bounds& solid) { return solid.meets(looked, feelers); });
}

} // namespace sightline::model
