#include "model/project/objects.h"

#include <fmt/format.h>

#include <charconv>
#include <fmt/ranges.h>

namespace sightline::model {

std::string labelOf(const TagRule& rule) {
    const char* joint = rule.node.empty() || rule.material.empty() ? "" : " · ";
    const std::string matched = rule.node + joint + rule.material;
    core::Names effects = rule.tags;
    for (const std::string& tag : rule.without) {
        effects.push_back("not " + tag);
    }
    static constexpr std::array uses{"", "drawn and solid", "only drawn", "only solid", "left out"};
    if (rule.use != PartUse::Unchanged) {
        effects.emplace_back(uses.at(static_cast<std::size_t>(rule.use)));
    }
    return fmt::format("{} → {}", matched.empty() ? "Everything" : matched, fmt::join(effects, ", "));
}

std::string labelOf(const ExtraFile& extra) {
    return extra.file.empty() ? "No file" : extra.file.substr(extra.file.find_last_of("/\\") + 1);
}

std::string labelOf(const Acceptance& acceptance) {
    const dvec3 place = glm::round(acceptance.position) + 0.0;
    return fmt::format("{} at {}, {}, {}", nameOf(acceptance.kind), place.x, place.y, place.z);
}

std::string labelOf(const core::Cue& cue) {
    std::string label = cue.flag;
    for (const std::string& flag : cue.condition.when) {
        label += label.empty() ? "" : " + ";
        label += flag;
    }
    for (const std::string& flag : cue.condition.unless) {
        label += label.empty() ? "not " : " + not ";
        label += flag;
    }
    return label + " → " + (cue.shot.empty() && cue.lock ? "lock" : cue.shot);
}

std::string labelOf(const core::BlendPair& pair) {
    return pair.from + " → " + pair.to;
}

const ObjectFacts& factsOf(Kind kind) {
    static const std::map<Kind, ObjectFacts> facts = [] {
        const Project blank;
        std::map<Kind, ObjectFacts> all{{Kind::Nothing, {}}};
        forEachFixed(blank, [&](const auto& item, Kind own, Id /*id*/, const char* /*label*/) {
            all[own] = descriptorOf(item).facts;
        });
        forEachList(blank, [&]<class T>(const std::vector<T>& /*items*/, Kind own, const char* /*keyPath*/) {
            all[own] = descriptorOf(T()).facts;
        });
        return all;
    }();
    return facts.at(kind);
}

bool hasName(Kind kind) {
    const Project blank;
    bool has = false;
    forEachList(blank, [&]<class T>(const std::vector<T>& /*items*/, Kind own, const char* /*keyPath*/) {
        has = has || (own == kind && requires { &T::name; });
    });
    return has;
}

Located locate(const Project& project, Id id) {
    Located found;
    forEachFixed(project, [&](const auto& item, Kind kind, Id own, const char* label) {
        found = own == id ? Located{kind, core::objectOf(item), label} : found;
    });
    withListed(project, id, [&](const auto& item, Kind kind) { found = {kind, core::objectOf(item), labelOf(item)}; });
    return found;
}

std::optional<core::Slot> slotAt(core::Object object, std::string_view keyPath) {
    const std::string_view key = keyPath.substr(0, keyPath.find('.'));
    for (const core::Field& field : object.table->fields) {
        if ((field.key != key && !field.isInline()) || !field.appliesTo(object.data)) {
            continue;
        }
        const core::Slot slot = field.slot(object.data);
        if (field.key == keyPath) {
            return slot;
        }
        const auto* nested = std::get_if<core::Object>(&slot);
        const std::string_view rest = field.isInline() ? keyPath : keyPath.substr(key.size() + 1);
        if (const std::optional<core::Slot> found = nested != nullptr ? slotAt(*nested, rest) : std::nullopt) {
            return found;
        }
    }
    return std::nullopt;
}

bool isSameValue(const core::Slot& a, const core::Slot& b) {
    return std::visit(core::Overloaded{
                          [&]<class T>(T* value) { return *value == *std::get<T*>(b); },
                          [&](core::Choice choice) { return *choice.index == *std::get<core::Choice>(b).index; },
                          [&](core::Object object) {
                              return std::ranges::all_of(object.table->fields, [&](const core::Field& field) {
                                  return isSameValue(field.slot(object.data),
                                                     field.slot(std::get<core::Object>(b).data));
                              });
                          },
                          [&](core::List list) {
                              void* other = std::get<core::List>(b).vector;
                              bool same = list.size(list.vector) == list.size(other);
                              for (std::size_t index = 0; same && index < list.size(other); ++index) {
                                  same = isSameValue(list.at(list.vector, index), list.at(other, index));
                              }
                              return same;
                          },
                      },
                      a);
}

void copyValue(const core::Slot& from, const core::Slot& to) {
    std::visit(core::Overloaded{
                   [&]<class T>(T* value) { *std::get<T*>(to) = *value; },
                   [&](core::Choice choice) { *std::get<core::Choice>(to).index = *choice.index; },
                   [&](core::Object object) {
                       for (const core::Field& field : object.table->fields) {
                           copyValue(field.slot(object.data), field.slot(std::get<core::Object>(to).data));
                       }
                   },
                   [&](core::List list) {
                       void* other = std::get<core::List>(to).vector;
                       list.refill(other, list.size(list.vector));
                       for (std::size_t index = 0; index < list.size(other); ++index) {
                           copyValue(list.at(list.vector, index), list.at(other, index));
                       }
                   },
               },
               from);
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
    const std::array<std::pair<const char*, Id>, 9> owners{{{"audit", fixed::audit},
                                                            {"inherit", fixed::team},
                                                            {"include", fixed::team},
                                                            {"export", fixed::team},
                                                            {"level", fixed::level},
                                                            {"spawn", fixed::spawn},
                                                            {"rig.waiting", fixed::waiting},
                                                            {"rig.blends", fixed::defaultBlend},
                                                            {"rig", fixed::rig}}};
    for (const auto& [prefix, id] : owners) {
        found = found == fixed::nothing && keyPath.starts_with(prefix) ? id : found;
    }
    return found;
}

std::string keyWithin(Id object, std::string_view keyPath) {
    if (object >= fixed::count) {
        const std::size_t end = keyPath.find("].");
        return std::string(end != std::string_view::npos ? keyPath.substr(end + 2) : "");
    }
    for (const std::string_view owner : {"rig.blends.default.", "rig.waiting.", "rig.", "level.", "spawn.", "audit."}) {
        if (keyPath.starts_with(owner)) {
            return std::string(keyPath.substr(owner.size()));
        }
    }
    return std::string(keyPath);
}

void assignIds(Project& project) {
    forEachObject(project,
                  [&](auto& item, Kind /*kind*/) { item.id = item.id == fixed::nothing ? project.nextId++ : item.id; });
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
