#include "model/formats/merge_ancestor.h"
#include "model/formats/merge_identities.h"

#include <algorithm>

namespace sightline::model {
namespace {

const Json* twinIn(const Json& list, const Json& item) {
    const auto twin = std::ranges::find_if(list, [&](const Json& other) {
        return item.contains("name") ? other.value("name", Json()) == item["name"] : isSameJson(other, item);
    });
    return twin != list.end() ? &*twin : nullptr;
}

bool standsApart(const Json& item, const Json& twin) {
    const auto differs = [&](const char* key) { return twin.value(key, Json()) != item.value(key, Json()); };
    return differs("position") || differs("points");
}

std::string placeOf(const std::string& list, const Json& item) {
    return list + "[" + item["name"].dump() + "]";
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
            if (ours.contains(key) && theirs.contains(key) && isSameJson(mine, other)) {
                ancestor[key] = mine;
            } else if (mine.is_object() && other.is_object()) {
                ancestor[key] = ofObjects(mine, other, own);
            } else if (std::ranges::count(storedLists(), own, &StoredList::keyPath) > 0) {
                ancestor[key] = ofLists(mine, other, own);
            } else if (guessing_.mayHaveRemoved) {
                ancestor[key] = nullptr;
            }
        }
        return ancestor;
    }

private:
    /// New objects go at the end of a list. This counts those before the ones that may be new.
    std::size_t countOld(const Json& list, const Json& other, const std::string& place) const {
        std::size_t count = list.size();
        for (; count > 0; --count) {
            const Json& item = list[count - 1];
            const Json* twin = twinIn(other, item);
            if (twin != nullptr &&
                (!standsApart(item, *twin) || guessing_.sameObjects.contains(placeOf(place, item)))) {
                break;
            }
        }
        return count;
    }

    Json ofLists(const Json& ours, const Json& theirs, const std::string& place) {
        // Where one side alone ends a list with more, the other may have cut it short.
        const bool haveBothAdded =
            countOld(ours, theirs, place) < ours.size() && countOld(theirs, ours, place) < theirs.size();
        Json ancestor = Json::array();
        for (const auto& [list, other] : {std::pair(&ours, &theirs), std::pair(&theirs, &ours)}) {
            const std::size_t old = haveBothAdded ? countOld(*list, *other, place) : list->size();
            for (std::size_t index = 0; index < list->size(); ++index) {
                const Json& item = (*list)[index];
                const Json* twin = twinIn(*other, item);
                if (twin == nullptr && index < old && guessing_.mayHaveRemoved) {
                    ancestor.push_back(item);
                    ancestor.back()["unknown"] = nullptr;
                } else if (twin != nullptr && list == &ours && index < old) {
                    ancestor.push_back(ofObjects(item, *twin, place + "[]"));
                } else if (twin != nullptr && list == &ours) {
                    namesakes_.push_back(placeOf(place, item));
                }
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
