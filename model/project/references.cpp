#include "model/project/references.h"

#include "rig/complete_rig.h"
#include "rig/tags.h"

#include <functional>
#include <map>
#include <mutex>
#include <unordered_set>

namespace sightline::model {
namespace {

using core::Refers;

bool refersTo(const core::Field& field, Refers what) {
    return (field.refers == Refers::ShotOrAny ? Refers::Shot : field.refers) == what;
}

template <class Act>
void forEachName(const core::Slot& slot, const Act& act) {
    if (const auto* name = std::get_if<std::string*>(&slot)) {
        act(**name);
    } else if (const auto* names = std::get_if<core::Names*>(&slot)) {
        std::ranges::for_each(**names, std::cref(act));
    }
}

class ReferenceVisitor final : public core::FieldVisitor {
public:
    ReferenceVisitor(Refers what, std::function<void(std::string&)> act) : what_(what), act_(std::move(act)) {}

    void visit(const core::Field& field, const core::Slot& slot, const std::string& /*path*/) override {
        if (refersTo(field, what_)) {
            forEachName(slot, act_);
        }
    }

private:
    Refers what_;
    std::function<void(std::string&)> act_;
};

/// The fields of one table that lead to names of one kind, also those that do not apply: a shot keeps the settings of
/// its other kinds. Visiting only these is what keeps a rename quick in a large project.
class NameFinder {
public:
    NameFinder(core::Object blank, Refers what) {
        for (const core::Field& field : blank.table->fields) {
            const core::Slot slot = field.slot(blank.data);
            const auto* nested = std::get_if<core::Object>(&slot);
            const auto* list = std::get_if<core::List>(&slot);
            if (nested != nullptr || list != nullptr) {
                if (NameFinder inner(nested != nullptr ? *nested : list->blank, what); !inner.isEmpty()) {
                    inner.field_ = &field;
                    inners_.push_back(std::move(inner));
                }
            } else if (refersTo(field, what)) {
                fields_.push_back(&field);
            }
        }
    }

    static const NameFinder& of(core::Object object, Refers what) {
        // Not one for each thread: MinGW frees a thread's variables before it destroys them.
        static std::mutex turn;
        const std::scoped_lock lock(turn);
        static std::map<std::pair<const core::Table*, Refers>, NameFinder> finders;
        return finders.try_emplace({object.table, what}, object, what).first->second;
    }

    bool isEmpty() const {
        return fields_.empty() && inners_.empty();
    }

    template <class Act>
    void visitOwn(void* data, const Act& act) const {
        for (const core::Field* field : fields_) {
            forEachName(field->slot(data), act);
        }
    }

    template <class Act>
    void visit(void* data, const Act& act) const {
        visitOwn(data, act);
        for (const NameFinder& inner : inners_) {
            const core::Slot slot = inner.field_->slot(data);
            if (const auto* nested = std::get_if<core::Object>(&slot)) {
                inner.visit(nested->data, act);
                continue;
            }
            const auto& list = std::get<core::List>(slot);
            for (std::size_t index = 0; index < list.size(list.vector); ++index) {
                inner.visit(list.at(list.vector, index).data, act);
            }
        }
    }

private:
    const core::Field* field_ = nullptr; ///< Of its owner.
    std::vector<const core::Field*> fields_;
    std::vector<NameFinder> inners_;
};

/// Calls `act(name, object)` for each name of one kind in the objects of every list.
template <class AnyProject, class Act>
void forEachReference(AnyProject& project, Refers what, const Act& act) {
    forEachList(project, [&](auto& items, Kind /*kind*/, const char* /*keyPath*/) {
        if (items.empty()) {
            return;
        }
        const NameFinder& finder = NameFinder::of(core::objectOf(items.front()), what);
        for (std::size_t index = 0; index < items.size() && !finder.isEmpty(); ++index) {
            finder.visit(core::objectOf(items[index]).data, [&](std::string& name) { act(name, items[index].id); });
        }
    });
}

void dropRemovedNames(core::Shot& shot) {
    std::erase(shot.group.anchors, "");
    for (const ShotEditing* editing : shotEditings()) {
        if (editing->dropRemoved != nullptr) {
            editing->dropRemoved(shot);
        }
    }
}

} // namespace

bool mayBeNamed(const Project& project, Id id) {
    const Located located = locate(project, id);
    if (located.kind == Kind::Zone) {
        return std::ranges::any_of(project.rig.shots,
                                   [&](const core::Shot& shot) { return shot.confiner.zone == located.label; });
    }
    return factsOf(located.kind).referredAs != Refers::Nothing;
}

void replaceReferences(Project& project, Refers what, const std::string& from, const std::string& to,
                       const Ids& users) {
    const auto replace = [&](std::string& name) {
        if (name == from && !from.empty()) {
            name = to;
        }
    };
    constexpr std::size_t mostLookedUp = 16;
    if (users.empty() || users.size() > mostLookedUp) {
        NameFinder::of(core::objectOf(project), what).visit(&project, replace);
    } else {
        NameFinder::of(core::objectOf(project.rig), what).visitOwn(&project.rig, replace);
        for (const Id id : users) {
            const core::Object user = locate(project, id).object;
            NameFinder::of(user, what).visit(user.data, replace);
        }
    }
    if (to.empty()) {
        std::ranges::for_each(project.rig.shots, dropRemovedNames);
    }
}

Ids touchedByRename(const Project& project, Id id) {
    const Located renamed = locate(project, id);
    Ids ids{id};
    if (factsOf(renamed.kind).referredAs != Refers::Nothing) {
        forEachReference(project, factsOf(renamed.kind).referredAs, [&](const std::string& name, Id user) {
            if (name == renamed.label) {
                ids.push_back(user);
            }
        });
    }
    for (const Acceptance& acceptance : project.accepted) {
        if (std::ranges::count(acceptance.objects, renamed.label) > 0) {
            ids.push_back(acceptance.id);
        }
    }
    return ids;
}

Ids needsOf(const Project& project, const Ids& ids) {
    Ids all = ids;
    const auto need = [&](const auto& items, Refers what, core::Object user) {
        ReferenceVisitor visitor(what, [&](const std::string& name) {
            if (const auto* item = findNamed(items, name); item != nullptr && !isAmong(all, item->id)) {
                all.push_back(item->id);
            }
        });
        core::visitFields(user, "", visitor);
    };
    // The list grows as it is read.
    for (std::size_t next = 0; next < all.size(); ++next) { // NOLINT(modernize-loop-convert)
        const Located user = locate(project, all[next]);
        forEachList(project, [&](const auto& items, Kind kind, const char* /*keyPath*/) {
            if constexpr (requires { items.front().name; }) {
                if (factsOf(kind).referredAs != Refers::Nothing && factsOf(user.kind).canBeCopied) {
                    need(items, factsOf(kind).referredAs, user.object);
                }
            }
        });
    }
    return {all.begin() + std::ssize(ids), all.end()};
}

std::vector<const core::Shot*> shotsWithin(const Project& project, const std::string& name) {
    std::vector<const core::Shot*> shots;
    const auto include = [&](const std::string& named) {
        const core::Shot* shot = findNamed(project.rig.shots, named);
        if (shot != nullptr && std::ranges::count(shots, shot) == 0) {
            shots.push_back(shot);
        }
    };
    include(name);
    // The list grows as it is read.
    for (std::size_t next = 0; next < shots.size(); ++next) { // NOLINT(modernize-loop-convert)
        std::ranges::for_each(core::shotsHeldBy(*shots[next]), include);
    }
    return shots;
}

core::Names namesFor(const Project& project, Refers what) {
    core::Names names;
    std::unordered_set<std::string> seen;
    const auto add = [&](const std::string& name) {
        if (!name.empty() && seen.insert(name).second) {
            names.push_back(name);
        }
    };
    if (what == Refers::Shot || what == Refers::ShotOrAny) {
        add(what == Refers::ShotOrAny ? core::anyShot : "");
        add(project.rig.shots.empty() ? core::implicitShotName : "");
        for (const core::Shot& shot : project.rig.shots) {
            add(shot.name);
        }
    } else if (what == Refers::Span) {
        for (const core::Span& span : project.rig.spans) {
            add(span.name);
        }
    } else if (what == Refers::Zone || what == Refers::Anchor) {
        forEachObject(project, [&](const auto& item, Kind kind) {
            if (factsOf(kind).referredAs == what) {
                add(labelOf(item));
            }
        });
    } else if (what == Refers::Flag) {
        const auto addCondition = [&](const auto& item) {
            std::for_each(item.condition.when.begin(), item.condition.when.end(), add);
            std::for_each(item.condition.unless.begin(), item.condition.unless.end(), add);
        };
        for (const core::Cue& cue : project.rig.cues) {
            add(cue.flag);
            addCondition(cue);
        }
        std::for_each(project.rig.zones.begin(), project.rig.zones.end(), addCondition);
        std::for_each(project.rig.waiting.cameras.begin(), project.rig.waiting.cameras.end(), addCondition);
    } else {
        std::for_each(core::standardTags.begin(), core::standardTags.end(), add);
        ReferenceVisitor visitor(what, add);
        core::visitFields(core::objectOf(project), "", visitor);
    }
    return names;
}

Ids usersOf(const Project& project, Refers what, const std::string& name) {
    Ids users;
    if (const core::Shot* usual = defaultShot(project);
        what == Refers::Shot && usual != nullptr && usual->name == name) {
        users.push_back(fixed::rig);
    }
    forEachObject(project, [&](const auto& item, Kind /*kind*/) {
        bool uses = false;
        ReferenceVisitor visitor(what, [&](const std::string& named) { uses = uses || named == name; });
        core::visitFields(core::objectOf(item), "", visitor);
        if (uses) {
            users.push_back(item.id);
        }
    });
    return users;
}

} // namespace sightline::model
