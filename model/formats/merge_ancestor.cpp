#include "model/formats/merge_ancestor.h"
#include "model/formats/merge_identities.h"
#include "model/formats/merge_matching.h"

#include <algorithm>

namespace sightline::model {
namespace {

const Json* twinIn(const Json& list, const Json& item, Kind kind) {
    const core::Names keys = namingKeysOf(kind);
    const auto isTwin = [&](const Json& other) {
        return std::ranges::all_of(keys, [&](const std::string& key) {
            return isSameJson(other.value(key, Json()), item.value(key, Json()));
        });
    };
    // Blocks may share a name.
    auto twin = std::ranges::find_if(list, [&](const Json& other) { return isTwin(other) && isSameJson(other, item); });
    twin = twin != list.end() ? twin : std::ranges::find_if(list, isTwin);
    return twin != list.end() ? &*twin : nullptr;
}

bool standsApart(const Json& item, const Json& twin) {
    const auto differs = [&](const char* key) { return twin.value(key, Json()) != item.value(key, Json()); };
    return differs("position") || differs("points");
}

/// New objects go at the end of a list. This counts those before the ones that may be new.
std::size_t countOld(const Json& list, const Json& other, Kind kind) {
    std::size_t count = list.size();
    for (; count > 0; --count) {
        const Json* twin = twinIn(other, list[count - 1], kind);
        if (twin != nullptr && !standsApart(list[count - 1], *twin)) {
            break;
        }
    }
    return count;
}

/// It differs from the item, so that the one side seems to have changed what the other removed.
Json doubted(Json item) {
    item["in doubt"] = nullptr;
    return item;
}

class Guesser {
public:
    Guesser(const Guessing& guessing, core::Names& namesakes) : guessing_(guessing), namesakes_(namesakes) {}

    Json ofObjects(const Json& ours, const Json& theirs, const std::string& place) {
        Json either = theirs;
        either.update(ours);
        Json ancestor = Json::object();
        for (const auto& item : either.items()) {
            const std::string& key = item.key();
            const std::string own = core::joinPath(place, key);
            const Json empty(item.value().type());
            const Json mine = ours.value(key, empty);
            const Json other = theirs.value(key, empty);
            const auto list = std::ranges::find(storedLists(), own, &StoredList::keyPath);
            if (ours.contains(key) && theirs.contains(key) && isSameJson(mine, other)) {
                ancestor[key] = mine;
            } else if (mine.is_object() && other.is_object()) {
                ancestor[key] = ofObjects(mine, other, own);
            } else if (list != storedLists().end()) {
                ancestor[key] = ofLists(mine, other, *list);
            } else if (guessing_.mayHaveRemoved) {
                ancestor[key] = nullptr;
            }
        }
        return ancestor;
    }

private:
    Json ofLists(const Json& ours, const Json& theirs, const StoredList& list) {
        Json ancestor = Json::array();
        const std::size_t old = countOld(ours, theirs, list.kind);
        for (std::size_t index = 0; index < ours.size(); ++index) {
            const Json& item = ours[index];
            const Json* twin = twinIn(theirs, item, list.kind);
            const std::string place = list.keyPath + "[" + item.value("name", Json("")).dump() + "]";
            if (twin != nullptr && index >= old && !guessing_.sameObjects.contains(place)) {
                namesakes_.push_back(place);
            } else if (twin != nullptr) {
                ancestor.push_back(ofObjects(item, *twin, place));
            } else if (guessing_.mayHaveRemoved) {
                ancestor.push_back(doubted(item));
            }
        }
        for (const Json& item : theirs) {
            if (guessing_.mayHaveRemoved && twinIn(ours, item, list.kind) == nullptr) {
                ancestor.push_back(doubted(item));
            }
        }
        return ancestor;
    }

    const Guessing& guessing_;
    core::Names& namesakes_;
};

} // namespace

Json guessAncestor(const Json& ours, const Json& theirs, const Guessing& guessing, core::Names& namesakes) {
    return Guesser(guessing, namesakes).ofObjects(ours, theirs, "");
}

} // namespace sightline::model
