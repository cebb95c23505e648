#pragma once

#include "model/project/shot_editing.h"

#include <optional>

/// Finds a project's objects by their ids.
namespace sightline::model {

/// Those from `Shot` on come in lists, and the outliner shows them in this order.
enum class Kind : std::uint8_t {
    Nothing,
    Level,
    Spawn,
    Rig,
    Waiting,
    DefaultBlend,
    Team,
    Audit,
    Shot,
    Zone,
    Span,
    WaitingCamera,
    Volume,
    Anchor,
    Cue,
    BlendPair,
    NamedSpawn,
    Character,
    ExtraFile,
    TagRule,
    Acceptance,
    Block,
};

inline bool comesInLists(Kind kind) {
    return kind >= Kind::Shot;
}

/// Calls `visit(object, kind, id, label)` for each of the things that every project has one of.
template <class AnyProject, class Visit>
void forEachFixed(AnyProject& project, const Visit& visit) {
    visit(project.level, Kind::Level, fixed::level, "Level");
    visit(project.spawn, Kind::Spawn, fixed::spawn, "Spawn point");
    visit(project.rig, Kind::Rig, fixed::rig, "Rig settings");
    visit(project.rig.waiting, Kind::Waiting, fixed::waiting, "Waiting clock");
    visit(project.rig.blends.fallback, Kind::DefaultBlend, fixed::defaultBlend, "Default blend");
    visit(project.team, Kind::Team, fixed::team, "Sharing and export");
    visit(project.audit, Kind::Audit, fixed::audit, "Audit settings");
}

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

/// Ids are issued in order, and few objects are ever moved in their lists, so this nearly always finds one that is
/// there. `std::lower_bound` is undefined on a list that is only nearly in order.
template <class Items>
auto* findByHalving(Items& items, Id id) {
    std::size_t low = 0;
    for (std::size_t high = items.size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (items[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < items.size() && items[low].id == id ? &items[low] : nullptr;
}

/// Null if the list has no such object.
template <class Items>
auto* findIn(Items& items, Id id) {
    if (auto* item = findByHalving(items, id)) {
        return item;
    }
    const auto found = std::find_if(items.begin(), items.end(), [id](const auto& item) { return item.id == id; });
    return found != items.end() ? &*found : nullptr;
}

/// Calls `visit(object, kind)` if a list has an object with this id.
template <class AnyProject, class Visit>
void withListed(AnyProject& project, Id id, const Visit& visit) {
    bool isFound = id < fixed::count;
    for (const bool isThorough : {false, true}) {
        forEachList(project, [&](auto& items, Kind kind, const char* /*keyPath*/) {
            if (isFound) {
                return;
            }
            if (auto* item = isThorough ? findIn(items, id) : findByHalving(items, id)) {
                isFound = true;
                visit(*item, kind);
            }
        });
    }
}

template <class Items>
auto* findNamed(Items& items, std::string_view name) {
    const auto found = std::find_if(items.begin(), items.end(), [name](const auto& item) { return item.name == name; });
    return found != items.end() ? &*found : nullptr;
}

/// Calls `visit(descriptor, object, kind, id)` for the fixed objects, and then for those of every list.
template <class Visit>
void forEverything(const Project& project, const Visit& visit) {
    forEachFixed(project, [&](const auto& item, Kind kind, Id id, const char* /*label*/) {
        visit(descriptorOf(item), item, kind, id);
    });
    forEachObject(project, [&](const auto& item, Kind kind) { visit(descriptorOf(item), item, kind, item.id); });
}

/// Calls `visit(descriptor, object)` if there is an object with this id.
template <class AnyProject, class Visit>
void withObject(AnyProject& project, Id id, const Visit& visit) {
    forEachFixed(project, [&](auto& item, Kind /*kind*/, Id own, const char* /*label*/) {
        if (own == id) {
            visit(descriptorOf(item), item);
        }
    });
    withListed(project, id, [&](auto& item, Kind /*kind*/) { visit(descriptorOf(item), item); });
}

const ObjectFacts& factsOf(Kind kind);

/// Whether objects of this kind have names that a designer gives.
bool hasName(Kind kind);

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
