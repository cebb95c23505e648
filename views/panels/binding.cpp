#include "model/project/carrying.h"
#include "model/tools/prism_edits.h"
#include "views/panels/field_editors.h"
#include "views/widgets/controls.h"

namespace sightline::views {

using namespace model;

std::string Binding::keyPath() const {
    std::string keys;
    for (const core::Field* step : path) {
        keys = core::joinPath(keys, step->key);
    }
    return keys;
}

core::Slot Binding::slot() const {
    core::Slot found = page.lock()->objects.back();
    for (const core::Field* step : path) {
        found = step->slot(std::get<core::Object>(found).data);
    }
    return found;
}

std::vector<core::Slot> Binding::otherSlots() const {
    const auto sameChoices = [&](const core::Slot& other) {
        const auto* choice = std::get_if<core::Choice>(&other);
        return choice == nullptr || choice->names.data() == std::get<core::Choice>(slot()).names.data();
    };
    const std::vector<core::Object>& objects = page.lock()->objects;
    std::vector<core::Slot> others;
    for (std::size_t index = 0; index + 1 < objects.size(); ++index) {
        const std::optional<core::Slot> other = slotAt(objects[index], keyPath());
        if (other && other->index() == slot().index() && sameChoices(*other)) {
            others.push_back(*other);
        }
    }
    return others;
}

bool Binding::isMixed() const {
    const std::vector<core::Slot> others = otherSlots();
    return std::any_of(others.begin(), others.end(),
                       [&](const core::Slot& other) { return !isSameValue(other, slot()); });
}

bool Binding::isIdle() const {
    const std::vector<core::Object>& objects = page.lock()->objects;
    return std::ranges::all_of(objects, [&](core::Object owner) {
        if (owner.table != objects.back().table) {
            return false;
        }
        for (const core::Field* step : std::span(path).first(path.size() - 1)) {
            owner = std::get<core::Object>(step->slot(owner.data));
        }
        return field().isIdleIn(owner.data);
    });
}

void Binding::edit(const std::function<void(const core::Slot&)>& change) const {
    if (page.expired()) {
        return;
    }
    const Ids ids = page.lock()->ids;
    const Placing placing = document->project().level;
    const auto isReplaced = [&](const Project& project) {
        return static_cast<const Placing&>(project.level) != placing;
    };
    const auto apply = [&](Project& project) {
        for (const Id id : ids) {
            const Located located = locate(project, id);
            const bool editable =
                located.kind != Kind::Nothing && !isShared(id) && !display->visibility().locked.contains(id);
            if (const std::optional<core::Slot> slot = editable ? slotAt(located.object, keyPath()) : std::nullopt) {
                change(*slot);
            }
            if (located.kind == Kind::Zone) {
                fitPrism(*findIn(project.rig.zones, id), *findIn(document->project().rig.zones, id));
            }
        }
        if (isReplaced(project) && !project.levelSources().empty()) {
            carryEverything(project, carriageBetween(placing, project.level));
        }
    };
    // A held arrow key or a turned wheel is one step of undo, and each typed value another.
    const bool stepping = NumberBox::isStepping();
    document->edit("Change " + core::lowerCase(field().label), apply, stepping ? keyPath() : "", ids);
    if (isReplaced(document->project()) && !document->project().levelSources().empty()) {
        commands->carried.send();
    }
}

} // namespace sightline::views
