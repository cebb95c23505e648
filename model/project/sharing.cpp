#include "model/project/sharing.h"

#include "model/project/edits.h"

#include <set>

namespace sightline::model {
namespace {

using core::Shot;

void listShared(Project& project) {
    static const Project none;
    const auto relist = [](auto& items, const auto& shared, Kind /*kind*/, const char* /*keyPath*/) {
        std::erase_if(items, [](const auto& item) { return isShared(item.id); });
        std::set<std::string> hidden;
        for (std::size_t index = 0; index < items.size() && !shared.empty(); ++index) {
            hidden.insert(identityOf(items[index]));
        }
        std::copy_if(shared.begin(), shared.end(), std::back_inserter(items),
                     [&](const auto& item) { return !hidden.contains(identityOf(item)); });
    };
    forMatchingLists(relist, project, project.library ? project.library->shared : none);
}

void inheritDefaultShot(Project& project) {
    if (project.team.inheritsDefaultShot && !includedDefaultShot(project).empty()) {
        project.rig.defaultShot = includedDefaultShot(project);
    }
}

/// Brings shots up to date with their bases, each after its own base.
class Inheritance {
public:
    /// With `before`, a value that differs from what it was there has just been overridden.
    Inheritance(Project& project, const Project* before) : project_(project), before_(before) {}

    void passOn() {
        for (Shot& shot : project_.rig.shots) {
            update(shot);
        }
    }

private:
    const Shot* former(const Shot& shot) const {
        return before_ != nullptr ? findIn(before_->rig.shots, shot.id) : nullptr;
    }

    void update(Shot& shot) {
        if (shot.base.empty()) {
            shot.overrides.clear();
            return;
        }
        const bool isNew = visited_.insert(shot.id).second;
        const Shot* base = baseOf(project_, shot);
        if (!isNew || base == nullptr) {
            return;
        }
        if (!isShared(base->id)) {
            update(*findIn(project_.rig.shots, base->id));
        }
        const Shot* was = former(shot);
        const Shot* baseWas = was != nullptr ? baseOf(*before_, *was) : nullptr;
        if (baseWas != nullptr && *was == shot && *baseWas == *base) {
            return;
        }
        // A shot that has just been given a base keeps only what its designer had changed.
        static const Shot standard;
        const Shot* untouched = was != nullptr && was->base.empty() ? &standard : was;
        inherit(shot, core::objectOf(shot), core::objectOf(*base),
                untouched != nullptr ? core::objectOf(*untouched) : core::objectOf(shot), "");
    }

    static void inherit(Shot& shot, core::Object own, core::Object base, core::Object untouched,
                        const std::string& path) {
        for (const core::Field& field : own.table->fields) {
            if (!field.exported || field.key == std::string_view("name")) {
                continue;
            }
            const std::string key = core::joinPath(path, field.key);
            const core::Slot slot = field.slot(own.data);
            const core::Slot inherited = field.slot(base.data);
            const core::Slot was = field.slot(untouched.data);
            if (const auto* nested = std::get_if<core::Object>(&slot)) {
                inherit(shot, *nested, std::get<core::Object>(inherited), std::get<core::Object>(was), key);
            } else if (std::binary_search(shot.overrides.begin(), shot.overrides.end(), key) ||
                       isSameValue(slot, inherited)) {
                continue;
            } else if (isSameValue(slot, was)) {
                copyValue(inherited, slot);
            } else {
                shot.overrides.insert(std::upper_bound(shot.overrides.begin(), shot.overrides.end(), key), key);
            }
        }
    }

    Project& project_;
    const Project* before_;
    std::set<Id> visited_;
};

/// A list counts as one value.
void listKeys(core::Object object, const std::string& path, core::Names& keys) {
    for (const core::Field& field : object.table->fields) {
        const std::string key = core::joinPath(path, field.key);
        if (!field.appliesTo(object.data) || !field.exported || key == "name") {
            continue;
        }
        if (const core::Slot slot = field.slot(object.data); std::holds_alternative<core::Object>(slot)) {
            listKeys(std::get<core::Object>(slot), key, keys);
        } else {
            keys.push_back(key);
        }
    }
}

} // namespace

std::string includedDefaultShot(const Project& project) {
    const bool hasShots = project.library && !project.library->shared.rig.shots.empty();
    return hasShots ? project.library->shared.rig.shots.front().name : "";
}

const Shot* baseOf(const Project& project, const Shot& shot) {
    if (shot.base.empty() || (shot.base == shot.name && !project.library)) {
        return nullptr;
    }
    return findNamed(shot.base == shot.name ? project.library->shared.rig.shots : project.rig.shots, shot.base);
}

core::Names inheritableKeys(const Shot& shot) {
    core::Names keys;
    listKeys(core::objectOf(shot), "", keys);
    return keys;
}

void adoptLibrary(Project& project, std::shared_ptr<const Library> library) {
    const auto usualBlend = [&] {
        return project.library ? project.library->shared.rig.blends.fallback : core::BlendRule();
    };
    core::BlendRule before = usualBlend();
    project.library = std::move(library);
    core::BlendRule after = usualBlend();
    for (const core::Field& field : core::objectOf(after).table->fields) {
        const core::Slot own = field.slot(&project.rig.blends.fallback);
        if (isSameValue(own, field.slot(&before))) {
            copyValue(field.slot(&after), own);
        }
    }
    listShared(project);
    inheritDefaultShot(project);
    Inheritance(project, nullptr).passOn();
}

void yieldUntouchedDefaults(Project& project) {
    if (!project.library) {
        return;
    }
    const auto yield = [](auto& items, const auto& standard, const auto& shared, Kind /*kind*/,
                          const char* /*keyPath*/) {
        std::erase_if(items, [&](auto item) {
            const auto isNamesake = [&](const auto& other) { return identityOf(other) == identityOf(item); };
            const auto original = std::find_if(standard.begin(), standard.end(), isNamesake);
            item.id = original != standard.end() ? original->id : item.id;
            return original != standard.end() && item == *original &&
                   std::any_of(shared.begin(), shared.end(), isNamesake);
        });
    };
    const Project standard = newProject();
    forMatchingLists(yield, project, standard, project.library->shared);
    if (const Shot* usual = defaultShot(project);
        usual != nullptr && isShared(usual->id) && usual->name == standard.rig.defaultShot) {
        project.team.inheritsDefaultShot = true;
    }
}

void settle(Project& project, const Project& before) {
    if (project.library) {
        listShared(project);
        const std::string& usual = project.rig.defaultShot;
        if (usual != before.rig.defaultShot && !usual.empty() && usual != includedDefaultShot(project)) {
            project.team.inheritsDefaultShot = false;
        }
        inheritDefaultShot(project);
    }
    Inheritance(project, &before).passOn();
}

Project ownPart(Project project) {
    forEachList(project, [](auto& items, Kind /*kind*/, const char* /*keyPath*/) {
        std::erase_if(items, [](const auto& item) { return isShared(item.id); });
    });
    return project;
}

Id overrideShared(Project& project, Id id) {
    const Id own = project.nextId++;
    keepDefaultShot(project);
    forEachList(project, [&](auto& items, Kind /*kind*/, const char* /*keyPath*/) {
        if (auto* item = findIn(items, id)) {
            item->id = own;
            if constexpr (requires { item->base; }) {
                item->base = item->name;
            }
        }
    });
    return own;
}

void checkSharing(const Project& project, core::Problems& problems) {
    if (project.library) {
        problems.insert(problems.end(), project.library->problems.begin(), project.library->problems.end());
    }
    const std::vector<Shot>& shots = project.rig.shots;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const Shot& shot = shots[index];
        const std::string place = core::indexPath("rig.shots", index) + ".base";
        std::string chain = shot.name;
        std::set<const Shot*> seen;
        const Shot* link = baseOf(project, shot);
        for (; link != nullptr && seen.insert(link).second && link != &shot; link = baseOf(project, *link)) {
            chain += " → " + link->name;
        }
        if (link == &shot) {
            core::addError(problems, place, "the bases are circular: " + chain + " → " + shot.name);
        } else if (shot.base == shot.name && !shot.base.empty() && seen.empty()) {
            core::addError(problems, place,
                           "a shot cannot be its own base; no included project has a shot of that name");
        } else if (!shot.base.empty() && seen.empty()) {
            core::addError(problems, place,
                           "there is no shot named " + core::inQuotes(shot.base) +
                               core::suggestion(shot.base, namesFor(project, core::Refers::Shot)));
        }
    }
}

} // namespace sightline::model
