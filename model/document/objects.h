#pragma once

#include "model/document/project.h"

#include <optional>

/// Finds a project's objects by their ids.
namespace sightline::model {

enum class Kind : std::uint8_t {
    Nothing,
    Level,
    Spawn,
    Rig,
    Waiting,
    DefaultBlend,
    Block,
    TagRule,
    Character,
    Shot,
    Span,
    Zone,
    Cue,
    BlendPair,
    WaitingCamera,
};

/// Calls `visit(list, kind, keyPath)` for each list of objects.
template <class AnyProject, class Visit>
void forEachList(AnyProject& project, const Visit& visit) {
    visit(project.blockout, Kind::Block, "blockout");
    visit(project.level.rules, Kind::TagRule, "level.rules");
    visit(project.characters, Kind::Character, "characters");
    visit(project.rig.shots, Kind::Shot, "rig.shots");
    visit(project.rig.spans, Kind::Span, "rig.spans");
    visit(project.rig.zones, Kind::Zone, "rig.zones");
    visit(project.rig.cues, Kind::Cue, "rig.cues");
    visit(project.rig.blends.pairs, Kind::BlendPair, "rig.blends.pairs");
    visit(project.rig.waiting.cameras, Kind::WaitingCamera, "rig.waiting.cameras");
}

/// Null if the list has no such object.
template <class Items>
auto* findIn(Items& items, Id id) {
    decltype(items.data()) found = nullptr;
    for (auto& item : items) {
        found = item.id == id ? &item : found;
    }
    return found;
}

template <class Items>
auto* findNamed(Items& items, std::string_view name) {
    decltype(items.data()) found = nullptr;
    for (auto& item : items) {
        found = found == nullptr && item.name == name ? &item : found;
    }
    return found;
}

template <class T>
std::string labelOf(const T& item) {
    return item.name;
}

std::string labelOf(const TagRule& rule);
std::string labelOf(const core::Cue& cue);
std::string labelOf(const core::BlendPair& pair);

/// The row of a struct's table that has this key.
template <class Settings>
const core::Field& fieldNamed(std::string_view key) {
    const std::vector<core::Field>& fields = core::defaultsOf<Settings>().table->fields;
    return *std::find_if(fields.begin(), fields.end(), [&](const core::Field& field) { return field.key == key; });
}

struct Located {
    Kind kind = Kind::Nothing;
    core::Object object; ///< It may be written only if the project may be.
    std::string label;
};

Located locate(const Project& project, Id id);

/// The object that a problem's key path lies in.
Id objectAt(const Project& project, std::string_view keyPath);

/// Gives an id to each object that has none.
void assignIds(Project& project);

/// The shot that is live when nothing asks. Null if the rig lists no shots, or names one that is missing.
const core::Shot* defaultShot(const Project& project);

/// The character with this id, or else the first, or else the standard one.
const CharacterSettings& characterOf(const Project& project, Id id = fixed::nothing);

} // namespace sightline::model
