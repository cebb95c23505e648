#include "model/formats/merge_identities.h"
#include "model/formats/merge_matching.h"

#include <fmt/format.h>
#include <set>

namespace sightline::model {
namespace {

/// Shots and waiting cameras share their names.
Kind nameSpaceOf(Kind kind) {
    return factsOf(kind).canBeLive ? Kind::Shot : kind;
}

Kind kindReferredAs(core::Refers refers) {
    const core::Refers what = refers == core::Refers::ShotOrAny ? core::Refers::Shot : refers;
    for (const StoredList& list : storedLists()) {
        if (what != core::Refers::Nothing && factsOf(list.kind).referredAs == what) {
            return list.kind;
        }
    }
    return Kind::Nothing;
}

void visitNames(Json& value, Kind kind, const std::function<void(Kind, std::string&)>& visit) {
    if (value.is_string()) {
        visit(kind, value.get_ref<std::string&>());
    } else if (value.is_array()) {
        std::ranges::for_each(value, [&](Json& item) { visitNames(item, kind, visit); });
    }
}

/// Several kinds of shot have keys alike, and `seen` keeps each from being visited twice.
void visitStored(Json& json, core::Object blank, const std::function<void(Kind, std::string&)>& visit,
                 std::set<const Json*>& seen) {
    for (const core::Field& field : blank.table->fields) {
        if (!field.isInline() && !json.contains(field.key)) {
            continue;
        }
        Json& value = field.isInline() ? json : json[field.key];
        const core::Slot slot = field.slot(blank.data);
        if (const auto* nested = std::get_if<core::Object>(&slot)) {
            visitStored(value, *nested, visit, seen);
        } else if (const auto* list = std::get_if<core::List>(&slot); list != nullptr && value.is_array()) {
            std::ranges::for_each(value, [&](Json& item) { visitStored(item, list->blank, visit, seen); });
        } else if (field.refers != core::Refers::Nothing && seen.insert(&value).second) {
            // A shot that is its own base means the included one of that name.
            const bool isOwnBase = field.key == std::string_view("base") && value == json.value("name", Json());
            if (const Kind kind = kindReferredAs(field.refers); kind != Kind::Nothing && !isOwnBase) {
                visitNames(value, kind, visit);
            }
        }
    }
}

std::string textAt(const Json& item, const char* key) {
    return item.contains(key) && item[key].is_string() ? item[key].get<std::string>() : "";
}

bool isOverride(const Json& item) {
    return item.contains("base") && item["base"] == item.value("name", Json());
}

using NameMap = std::map<std::pair<Kind, std::string>, std::string>;

void replaceStored(Json& project, const NameMap& map) {
    forEachStoredReference(project, [&](Kind kind, std::string& name) {
        if (const auto found = map.find({kind, name}); found != map.end()) {
            name = found->second;
        }
    });
    // An acceptance does not say of what kind the objects that it names are.
    const auto renameBlamed = [&](Kind /*kind*/, std::string& name) {
        for (const Kind kind : {Kind::Zone, Kind::Shot, Kind::WaitingCamera}) {
            if (const auto found = map.find({kind, name}); found != map.end() && found->second != name) {
                name = found->second;
                return;
            }
        }
    };
    for (Json& acceptance : std::ranges::find(storedLists(), Kind::Acceptance, &StoredList::kind)->itemsIn(project)) {
        if (acceptance.contains("objects")) {
            visitNames(acceptance["objects"], Kind::Nothing, renameBlamed);
        }
    }
}

NameMap tokensOf(Json& project) {
    NameMap tokens;
    for (const StoredList& list : storedLists()) {
        for (const Json& item : list.itemsIn(project)) {
            tokens.emplace(std::pair(list.kind, textAt(item, "name")), textAt(item, idKey));
        }
    }
    return tokens;
}

/// Parts two namesakes that the sides added, if they differ. Returns the new tokens of theirs.
NameMap partNamesakes(Json& base, Json& ours, Json& theirs) {
    NameMap parted;
    for (const StoredList& list : storedLists()) {
        std::map<std::string, const Json*> added;
        for (const Json& item : hasName(list.kind) ? list.itemsIn(ours) : std::span<Json>()) {
            added.emplace(textAt(item, idKey), &item);
        }
        for (const Json& item : list.itemsIn(base)) {
            added.erase(textAt(item, idKey));
        }
        for (Json& item : list.itemsIn(theirs)) {
            const std::string token = textAt(item, idKey);
            const auto twin = added.find(token);
            if (twin != added.end() && !isSameJson(*twin->second, item) && !isOverride(item)) {
                item[idKey] = token + tokenMark + "theirs";
                parted[{list.kind, token}] = item[idKey];
            }
        }
    }
    return parted;
}

std::string nextFreeName(std::string name, const std::set<std::string>& taken) {
    const std::size_t lastLetter = name.find_last_not_of("0123456789");
    if (lastLetter != std::string::npos && name[lastLetter] == ' ') {
        name.erase(lastLetter);
    }
    int number = 2;
    while (taken.contains(fmt::format("{} {}", name, number))) {
        ++number;
    }
    return fmt::format("{} {}", name, number);
}

} // namespace

std::span<Json> StoredList::itemsIn(Json& project) const {
    const bool isThere = project.contains(pointer) && project[pointer].is_array();
    return isThere ? std::span(project[pointer].get_ref<Json::array_t&>()) : std::span<Json>();
}

const std::vector<StoredList>& storedLists() {
    static const std::vector<StoredList> lists = [] {
        const Project blank;
        std::vector<StoredList> all;
        forEachList(blank, [&]<class T>(const std::vector<T>& /*items*/, Kind kind, const char* keyPath) {
            std::string pointer = std::string("/") + keyPath;
            std::ranges::replace(pointer, '.', '/');
            all.push_back({keyPath, Json::json_pointer(pointer), kind, core::defaultsOf<T>()});
        });
        return all;
    }();
    return lists;
}

bool isSameJson(const Json& a, const Json& b) {
    return a == b || (a.is_structured() && nlohmann::json(a) == nlohmann::json(b));
}

void forEachStoredReference(Json& project, const std::function<void(Kind, std::string&)>& visit) {
    std::set<const Json*> seen;
    visitStored(project, core::defaultsOf<Project>(), visit, seen);
}

void markIdentities(Json& base, Json& ours, Json& theirs) {
    for (const StoredList& list : storedLists()) {
        if (hasName(list.kind)) {
            markList(list.kind, list.itemsIn(base), list.itemsIn(ours), list.itemsIn(theirs));
        }
    }
    for (Json* project : {&base, &ours, &theirs}) {
        replaceStored(*project, tokensOf(*project));
    }
    // Two zones that are alike differ once the shots that they ask for have been parted.
    NameMap parted = partNamesakes(base, ours, theirs);
    while (!parted.empty()) {
        replaceStored(theirs, parted);
        parted = partNamesakes(base, ours, theirs);
    }
    // These are known by what they name, so they come last.
    for (const StoredList& list : storedLists()) {
        if (!hasName(list.kind)) {
            markList(list.kind, list.itemsIn(base), list.itemsIn(ours), list.itemsIn(theirs));
        }
    }
}

core::Names restoreNames(Json& project) {
    std::map<Kind, std::set<std::string>> taken;
    std::vector<std::pair<Kind, Json*>> clashing;
    // Those that were parted from a namesake give way to all others.
    for (const bool parted : {false, true}) {
        for (const StoredList& list : storedLists()) {
            for (Json& item : list.itemsIn(project)) {
                const std::string name = textAt(item, "name");
                if (textAt(item, idKey).ends_with(tokenMark + std::string("theirs")) == parted && !name.empty() &&
                    !taken[nameSpaceOf(list.kind)].insert(name).second && (parted || list.kind != Kind::Block)) {
                    clashing.emplace_back(nameSpaceOf(list.kind), &item);
                }
            }
        }
    }
    core::Names notes;
    for (const auto& [kind, item] : clashing) {
        const std::string name = nextFreeName(textAt(*item, "name"), taken[kind]);
        notes.push_back(fmt::format("Both sides have a “{}”, so one is now “{}”.", textAt(*item, "name"), name));
        taken[kind].insert(name);
        (*item)["name"] = name;
    }
    NameMap names;
    for (const auto& [named, token] : tokensOf(project)) {
        names.emplace(std::pair(named.first, token), named.second);
    }
    replaceStored(project, names);
    return notes;
}

} // namespace sightline::model
