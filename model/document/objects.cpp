#include "model/document/objects.h"

#include <fmt/format.h>

#include <charconv>

namespace sightline::model {

std::string labelOf(const TagRule& rule) {
    const char* joint = rule.node.empty() || rule.material.empty() ? "" : " · ";
    const std::string matched = rule.node + joint + rule.material;
    core::Names effects = rule.tags;
    for (const std::string& tag : rule.without) {
        effects.push_back("not " + tag);
    }
    return fmt::format("{} → {}", matched.empty() ? "Everything" : matched, fmt::join(effects, ", "));
}

std::string labelOf(const core::Cue& cue) {
    return cue.flag + " → " + cue.shot;
}

std::string labelOf(const core::BlendPair& pair) {
    return pair.from + " → " + pair.to;
}

Located locate(const Project& project, Id id) {
    switch (id) {
    case fixed::nothing:
        return {};
    case fixed::level:
        return {Kind::Level, core::objectOf(project.level), "Level"};
    case fixed::spawn:
        return {Kind::Spawn, core::objectOf(project.spawn), "Spawn point"};
    case fixed::rig:
        return {Kind::Rig, core::objectOf(project.rig), "Rig settings"};
    case fixed::waiting:
        return {Kind::Waiting, core::objectOf(project.rig.waiting), "Waiting clock"};
    case fixed::defaultBlend:
        return {Kind::DefaultBlend, core::objectOf(project.rig.blends.fallback), "Default blend"};
    default:
        break;
    }
    Located found;
    forEachList(project, [&](const auto& items, Kind kind, const char* /*keyPath*/) {
        if (const auto* item = findIn(items, id)) {
            found = {kind, core::objectOf(*item), labelOf(*item)};
        }
    });
    return found;
}

Id objectAt(const Project& project, std::string_view keyPath) {
    Id found = fixed::nothing;
    forEachList(project, [&](const auto& items, Kind /*kind*/, const std::string& listPath) {
        if (keyPath.starts_with(listPath + "[")) {
            std::size_t index = items.size();
            std::from_chars(keyPath.data() + listPath.size() + 1, keyPath.data() + keyPath.size(), index);
            found = index < items.size() ? items[index].id : found;
        }
    });
    const std::array<std::pair<const char*, Id>, 5> owners{{{"level", fixed::level},
                                                            {"spawn", fixed::spawn},
                                                            {"rig.waiting", fixed::waiting},
                                                            {"rig.blends", fixed::defaultBlend},
                                                            {"rig", fixed::rig}}};
    for (const auto& [prefix, id] : owners) {
        found = found == fixed::nothing && keyPath.starts_with(prefix) ? id : found;
    }
    return found;
}

void assignIds(Project& project) {
    forEachList(project, [&](auto& items, Kind /*kind*/, const char* /*keyPath*/) {
        for (auto& item : items) {
            item.id = item.id == fixed::nothing ? project.nextId++ : item.id;
        }
    });
}

const core::Shot* defaultShot(const Project& project) {
    const core::RigSettings& rig = project.rig;
    if (rig.defaultShot.empty()) {
        return rig.shots.empty() ? nullptr : &rig.shots.front();
    }
    return findNamed(rig.shots, rig.defaultShot);
}

const CharacterSettings& characterOf(const Project& project, Id id) {
    static const CharacterSettings standard;
    if (const CharacterSettings* chosen = findIn(project.characters, id)) {
        return *chosen;
    }
    return project.characters.empty() ? standard : project.characters.front();
}

} // namespace sightline::model
