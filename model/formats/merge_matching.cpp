#include "model/formats/merge_matching.h"

#include <map>
#include <nlohmann/json.hpp>
#include <set>

namespace sightline::model {
namespace {

/// What an object is known by.
struct Traits {
    Traits(Json& stored, Kind kind) : item(&stored) {
        for (const auto& entry : stored.items()) {
            fields.emplace(entry.key(), jsonText(entry.value(), {"", "", ""}));
        }
        for (const std::string& key : namingKeysOf(kind)) {
            const Json value = stored.value(key, Json(""));
            name += (name.empty() ? "" : " ") + (value.is_string() ? value.get<std::string>() : fields[key]);
            fields.erase(key);
        }
        place = fields.contains("position") ? fields["position"] : "";
        content = nlohmann::json(fields).dump(-1, ' ', false, Json::error_handler_t::replace);
    }

    std::size_t differencesFrom(const Traits& other) const {
        std::map<std::string, std::string> differing;
        std::ranges::set_symmetric_difference(fields, other.fields, std::inserter(differing, differing.end()));
        return differing.size();
    }

    Json* item;
    std::map<std::string, std::string> fields; ///< All but those of its name.
    std::string name;
    std::string place;
    std::string content;
    std::string token{};
};

std::vector<Traits> traitsOf(std::span<Json> items, Kind kind) {
    std::vector<Traits> all;
    for (Json& item : items) {
        all.emplace_back(item, kind);
    }
    return all;
}

void giveNewTokens(std::vector<Traits>& items, std::set<std::string> taken) {
    std::map<std::string, int> namesakes;
    for (Traits& traits : items) {
        while (traits.token.empty()) {
            const int number = namesakes[traits.name]++;
            const bool isPlain = number == 0 && !traits.name.empty();
            const std::string token = isPlain ? traits.name : traits.name + tokenMark + std::to_string(number);
            traits.token = taken.insert(token).second ? token : "";
        }
        (*traits.item)[idKey] = traits.token;
    }
}

/// Hands the base's tokens on to a side's objects, on the surest evidence first.
void inheritTokens(std::vector<Traits> gone, std::vector<Traits>& side) {
    // An empty key matches nothing.
    const auto matchBy = [&](const auto& keyOf, std::size_t mostDifferences) {
        std::multimap<std::string, Traits*> unclaimed;
        for (Traits& traits : side) {
            if (traits.token.empty() && !keyOf(traits).empty()) {
                unclaimed.emplace(keyOf(traits), &traits);
            }
        }
        std::erase_if(gone, [&](const Traits& was) {
            const auto heir = unclaimed.lower_bound(keyOf(was));
            if (heir == unclaimed.end() || heir->first != keyOf(was) ||
                was.differencesFrom(*heir->second) > mostDifferences) {
                return false;
            }
            unclaimed.extract(heir).mapped()->token = was.token;
            return true;
        });
    };
    constexpr std::size_t any = std::numeric_limits<std::size_t>::max();
    matchBy([](const Traits& traits) { return traits.name + traits.content; }, 0);
    matchBy([](const Traits& traits) { return traits.place.empty() ? "" : traits.name + traits.place; }, any);
    matchBy([](const Traits& traits) { return traits.place.empty() ? "" : traits.content; }, 0);
    matchBy([](const Traits& traits) { return traits.name + tokenMark; }, any);
    matchBy([](const Traits& traits) { return traits.content; }, 0);
    // The one field may name something that was renamed with it.
    matchBy([](const Traits& traits) { return traits.place; }, 1);
    if (gone.size() == 1 && std::ranges::count(side, "", &Traits::token) == 1) {
        matchBy([](const Traits& traits) { return traits.place + tokenMark; }, 1);
    }
}

} // namespace

core::Names namingKeysOf(Kind kind) {
    static const std::map<Kind, core::Names> keys{{Kind::Cue, {"flag", "when", "unless"}},
                                                  {Kind::BlendPair, {"from", "to"}},
                                                  {Kind::TagRule, {"node", "material"}},
                                                  {Kind::ExtraFile, {"file"}},
                                                  {Kind::Acceptance, {"kind", "position"}}};
    return keys.contains(kind) ? keys.at(kind) : core::Names{"name"};
}

void markList(Kind kind, std::span<Json> base, std::span<Json> ours, std::span<Json> theirs) {
    std::vector<Traits> known = traitsOf(base, kind);
    giveNewTokens(known, {});
    std::set<std::string> taken;
    std::ranges::transform(known, std::inserter(taken, taken.end()), &Traits::token);
    for (const std::span<Json> items : {ours, theirs}) {
        std::vector<Traits> side = traitsOf(items, kind);
        inheritTokens(known, side);
        giveNewTokens(side, taken);
    }
}

} // namespace sightline::model
