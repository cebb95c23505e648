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
    Team,
    Block,
    TagRule,
    Character,
    Shot,
    Span,
    Zone,
    Cue,
    BlendPair,
    WaitingCamera,
    Volume,
    NamedSpawn,
    ExtraFile,
    Acceptance,
    Anchor,
};

/// Calls `visit(list..., kind, keyPath)` for each list of objects, with that list of every project.
template <class Visit, class... Projects>
void forMatchingLists(const Visit& visit, Projects&... projects) {
    visit(projects.level.extraFiles..., Kind::ExtraFile, "level.extra_files");
    visit(projects.blockout..., Kind::Block, "blockout");
    visit(projects.level.rules..., Kind::TagRule, "level.rules");
    visit(projects.spawns..., Kind::NamedSpawn, "spawns");
    visit(projects.characters..., Kind::Character, "characters");
    visit(projects.rig.shots..., Kind::Shot, "rig.shots");
    visit(projects.rig.spans..., Kind::Span, "rig.spans");
    visit(projects.rig.zones..., Kind::Zone, "rig.zones");
    visit(projects.rig.volumes..., Kind::Volume, "rig.volumes");
    visit(projects.rig.anchors..., Kind::Anchor, "rig.anchors");
    visit(projects.rig.cues..., Kind::Cue, "rig.cues");
    visit(projects.rig.blends.pairs..., Kind::BlendPair, "rig.blends.pairs");
    visit(projects.rig.waiting.cameras..., Kind::WaitingCamera, "rig.waiting.cameras");
    visit(projects.accepted..., Kind::Acceptance, "accepted");
}

template <class AnyProject, class Visit>
void forEachList(AnyProject& project, const Visit& visit) {
    forMatchingLists(visit, project);
}

/// Calls `visit(object, kind)` for each object of every list.
template <class AnyProject, class Visit>
void forEachObject(AnyProject& project, const Visit& visit) {
    forEachList(project, [&](auto& items, Kind kind, const char* /*keyPath*/) {
        for (auto& item : items) {
            visit(item, kind);
        }
    });
}

/// Null if the list has no such object.
template <class Items>
auto* findIn(Items& items, Id id) {
    const auto found = std::find_if(items.begin(), items.end(), [id](const auto& item) { return item.id == id; });
    return found != items.end() ? &*found : nullptr;
}

template <class Items>
auto* findNamed(Items& items, std::string_view name) {
    const auto found = std::find_if(items.begin(), items.end(), [name](const auto& item) { return item.name == name; });
    return found != items.end() ? &*found : nullptr;
}

/// Calls `visit` with the zone, volume or blockout shape that has this id. False if there is none.
template <class AnyProject, class Visit>
bool withShape(AnyProject& project, Id id, const Visit& visit) {
    const auto tryIn = [&](auto& items) {
        auto* shape = findIn(items, id);
        if (shape != nullptr) {
            visit(*shape);
        }
        return shape != nullptr;
    };
    return tryIn(project.rig.volumes) || tryIn(project.blockout) || tryIn(project.rig.zones);
}

/// Null for anything but a rail shot.
template <class AnyProject>
auto* railOf(AnyProject& project, Id id) {
    auto* shot = findIn(project.rig.shots, id);
    return shot != nullptr && shot->kind == core::ShotKind::Rail ? &shot->rail : nullptr;
}

inline bool isAmong(const Ids& ids, Id id) {
    return std::find(ids.begin(), ids.end(), id) != ids.end();
}

/// Objects of included projects have ids from here on. They lie at the ends of their lists, and cannot be edited.
inline constexpr Id firstSharedId = 1U << 30U;

inline bool isShared(Id id) {
    return id >= firstSharedId;
}

template <class T>
std::string labelOf(const T& item) {
    return item.name;
}

std::string labelOf(const TagRule& rule);
std::string labelOf(const ExtraFile& extra);
std::string labelOf(const Acceptance& acceptance);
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

/// The field at a key path such as "look.mouse", if it applies to the object.
std::optional<core::Slot> slotAt(core::Object object, std::string_view keyPath);

/// Whether two slots of one type hold the same value.
bool isSameValue(const core::Slot& a, const core::Slot& b);
void copyValue(const core::Slot& from, const core::Slot& to);

/// The object that a problem's key path lies in.
Id objectAt(const Project& project, std::string_view keyPath);

/// What is left of a key path inside the object that it lies in.
std::string keyWithin(Id object, std::string_view keyPath);

/// Gives an id to each object that has none.
void assignIds(Project& project);

/// The shot that is live when nothing asks. Null if the rig lists no shots, or names one that is missing.
const core::Shot* defaultShot(const Project& project);

/// The character with this id, or else the first, or else the standard one.
const CharacterSettings& characterOf(const Project& project, Id id = fixed::nothing);

} // namespace sightline::model
