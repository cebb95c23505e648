#include "model/formats/merge.h"
#include "model/formats/files.h"
#include "model/formats/json_patch.h"
#include "model/formats/merge_ancestor.h"
#include "model/formats/merge_footing.h"
#include "model/formats/merge_identities.h"
#include "model/formats/merge_matching.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

/// Each is null where that version lacks the value.
struct Versions {
    const Json* base;
    const Json* ours;
    const Json* theirs;
};

bool isSameVersion(const Json* a, const Json* b) {
    return a == nullptr || b == nullptr ? a == b : isSameJson(*a, *b);
}

const Json* memberOf(const Json* object, const std::string& key) {
    return object != nullptr && object->contains(key) ? &(*object)[key] : nullptr;
}

std::string shownAs(const Json* value) {
    if (value == nullptr) {
        return "left out";
    }
    return value->is_object() ? "kept, as this branch has it" : jsonText(*value, {"", "", ""});
}

/// The objects of a list, by their tokens and in their order.
struct Listed {
    explicit Listed(const Json* list) {
        for (std::size_t index = 0; list != nullptr && list->is_array() && index < list->size(); ++index) {
            order.push_back((*list)[index][idKey]);
            items.emplace(order.back(), &(*list)[index]);
        }
    }

    const Json* find(const std::string& token) const {
        return items.contains(token) ? items.at(token) : nullptr;
    }

    core::Names orderAmong(const Listed& other) const {
        core::Names shared = order;
        std::erase_if(shared, [&](const std::string& token) { return !other.items.contains(token); });
        return shared;
    }

    core::Names order;
    std::map<std::string, const Json*> items;
};

/// What only `other` has comes before what it came before there.
core::Names interleaved(const Listed& lead, const Listed& other) {
    std::map<std::string, core::Names> before;
    core::Names waiting;
    for (const std::string& token : other.order) {
        if (lead.find(token) == nullptr) {
            waiting.push_back(token);
        } else {
            before[token] = std::exchange(waiting, {});
        }
    }
    core::Names order;
    for (const std::string& token : lead.order) {
        std::ranges::copy(before[token], std::back_inserter(order));
        order.push_back(token);
    }
    std::ranges::copy(waiting, std::back_inserter(order));
    return order;
}

class Merger {
public:
    Merger(const std::set<std::string>& theirsWins, std::vector<MergeConflict>& conflicts)
        : theirsWins_(theirsWins), conflicts_(conflicts) {}

    std::optional<Json> merge(const Versions& versions, const std::string& place, bool isItem = false) {
        const auto [base, ours, theirs] = versions;
        if (isSameVersion(base, theirs) || isSameVersion(ours, theirs)) {
            return copyOf(ours);
        }
        if (isSameVersion(base, ours)) {
            return copyOf(theirs);
        }
        // A group or a list that is left out is an empty one, but an object of a list is gone.
        const bool isRemoved = isItem && (ours == nullptr || theirs == nullptr);
        const auto areAll = [&](Json::value_t type) {
            const auto fits = [&](const Json* value) { return value == nullptr || value->type() == type; };
            return !isRemoved && fits(ours) && fits(theirs);
        };
        if (areAll(Json::value_t::object) && !place.ends_with(".follows")) {
            return mergeObjects(versions, place);
        }
        if (areAll(Json::value_t::array) && std::ranges::count(storedLists(), place, &StoredList::keyPath) > 0) {
            return mergeLists(versions, place);
        }
        conflicts_.push_back({place, shownAs(ours), shownAs(theirs), ours == nullptr});
        return copyOf(theirsWins_.contains(place) ? theirs : ours);
    }

private:
    static std::optional<Json> copyOf(const Json* value) {
        return value != nullptr ? std::optional<Json>(std::in_place, *value) : std::nullopt;
    }

    Json mergeObjects(const Versions& versions, const std::string& place) {
        Json merged = versions.ours != nullptr ? *versions.ours : Json::object();
        merged.update(versions.theirs != nullptr ? *versions.theirs : Json::object());
        const Json either = merged;
        for (const auto& item : either.items()) {
            const std::string& key = item.key();
            const Versions own{memberOf(versions.base, key), memberOf(versions.ours, key),
                               memberOf(versions.theirs, key)};
            if (std::optional<Json> value = merge(own, core::joinPath(place, key))) {
                merged[key] = std::move(*value);
            } else {
                merged.erase(key);
            }
        }
        return merged;
    }

    Json mergeLists(const Versions& versions, const std::string& place) {
        const Listed base(versions.base);
        const Listed ours(versions.ours);
        const Listed theirs(versions.theirs);
        bool theyReordered = theirs.orderAmong(base) != base.orderAmong(theirs);
        if (theyReordered && ours.orderAmong(base) != base.orderAmong(ours) &&
            ours.orderAmong(theirs) != theirs.orderAmong(ours)) {
            conflicts_.push_back({place, "in one order", "in another"});
            theyReordered = theirsWins_.contains(place);
        }
        Json merged = Json::array();
        for (const std::string& token : theyReordered ? interleaved(theirs, ours) : interleaved(ours, theirs)) {
            const Versions own{base.find(token), ours.find(token), theirs.find(token)};
            const Json& any = own.ours != nullptr ? *own.ours : *own.theirs;
            const std::string name = any.contains("name") ? any["name"].dump() : token.substr(0, token.find(tokenMark));
            const std::string subscript = "[" + name + "]";
            if (std::optional<Json> item = merge(own, place + subscript, true)) {
                merged.push_back(std::move(*item));
            }
        }
        return merged;
    }

    const std::set<std::string>& theirsWins_;
    std::vector<MergeConflict>& conflicts_;
};

Json readSide(const std::string& text) {
    Json json;
    core::Problems ignored;
    parseJson(text, json, ignored);
    return json;
}

/// Brings back the objects that a side removed and the other has begun to use. False if there are none.
bool keepStillUsed(Json& merged, std::array<Json*, 3> versions, core::Names& notes) {
    const std::size_t noted = notes.size();
    std::set<std::pair<Kind, std::string>> wanted;
    forEachStoredReference(merged, [&](Kind kind, const std::string& token) { wanted.emplace(kind, token); });
    for (const StoredList& list : storedLists()) {
        for (const Json& item : list.itemsIn(merged)) {
            wanted.erase({list.kind, item[idKey]});
        }
        for (Json* version : versions) {
            for (const Json& item : list.itemsIn(*version)) {
                const bool hidesIncluded = item.value("base", Json()) == item.value("name", Json());
                if (!hidesIncluded && wanted.erase({list.kind, item[idKey]}) > 0) {
                    merged[list.pointer].push_back(item);
                    notes.push_back(fmt::format("“{}” was kept: one side removed it, but the other uses it.",
                                                item.value("name", "")));
                }
            }
        }
    }
    return notes.size() > noted;
}

} // namespace

Merged mergeProjects(const ConflictSides& versions, const std::filesystem::path& path, const MergeAnswers& answers) {
    const ConflictSides sides = onOneFooting(versions, path);
    Json ours = readSide(sides.ours);
    Json theirs = readSide(sides.theirs);
    Merged result;
    // Git gives an empty base for a file that both sides added, and neither can have removed anything from that.
    const Guessing guessing{.mayHaveRemoved = !versions.base, .sameObjects = answers.sameObjects};
    Json base = sides.base ? readSide(*sides.base) : guessAncestor(ours, theirs, guessing, result.namesakes);
    Json written = ours;
    markIdentities(base, ours, theirs);

    Json merged = Merger(answers.theirsWins, result.conflicts).merge({&base, &ours, &theirs}, "").value();
    while (keepStillUsed(merged, {&ours, &theirs, &base}, result.notes)) {
    }
    std::ranges::copy(restoreNames(merged), std::back_inserter(result.notes));
    for (const StoredList& list : storedLists()) {
        const std::span<Json> items = list.itemsIn(written);
        for (std::size_t index = 0; index < items.size(); ++index) {
            items[index][idKey] = list.itemsIn(ours)[index][idKey];
        }
    }
    result.text = patchJson(sides.ours, written, merged);
    return result;
}

void refuseWovenNamesakes(const ConflictSides& sides, const std::filesystem::path& path) {
    for (Json side : {readSide(sides.ours), readSide(sides.theirs)}) {
        for (const StoredList& list : storedLists()) {
            std::set<Json> names;
            for (const Json& item : list.itemsIn(side)) {
                if (list.kind != Kind::Block && item.contains("name") && !names.insert(item["name"]).second) {
                    throw FileError(path, fmt::format("both branches added {} to {}, and the conflict markers do not "
                                                      "tell whose is whose. Open the file in its repository while "
                                                      "git's merge is under way, or give both branches' files to "
                                                      "sightline-cli merge",
                                                      item["name"].dump(), list.keyPath));
                }
            }
        }
    }
}

} // namespace sightline::model
