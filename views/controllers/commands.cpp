#include "views/controllers/commands.h"

#include "model/document/following.h"
#include "model/project/edits.h"
#include "model/tools/driver_edits.h"

namespace sightline::views {

using namespace model;

void Commands::removeSelection() {
    Ids ids = document_.selectedIds();
    std::erase_if(ids, [&](Id id) { return id < fixed::count || isShared(id) || visibility_.locked.contains(id); });
    if (ids.empty()) {
        messages_.refuse("Nothing was deleted: the selection is locked, or belongs to an included project.");
        return;
    }
    const auto usualId = [&] {
        return defaultShot(document_.project()) != nullptr ? defaultShot(document_.project())->id : fixed::nothing;
    };
    const core::RigSettings& rig = document_.project().rig;
    const std::size_t shotsBefore = rig.shots.size();
    const std::size_t rulesBefore = rig.cues.size() + rig.blends.pairs.size();
    const Id usualBefore = usualId();
    document_.edit("Delete", [&](Project& edited) {
        for (const Id id : ids) {
            remove(edited, id);
        }
    });
    std::string message = "Deleted.";
    if (rig.cues.size() + rig.blends.pairs.size() < rulesBefore && rig.shots.size() < shotsBefore) {
        message += " Its cues and blend rules went with it.";
    }
    if (usualId() != usualBefore && usualId() != fixed::nothing) {
        message += " The default shot is now “" + defaultShot(document_.project())->name + "”.";
    }
    messages_.say(message + " Ctrl+Z brings it back.");
}

void Commands::rename(Id id, const std::string& name) {
    if (const std::string fault = nameFault(document_.project(), id, name); !fault.empty()) {
        messages_.refuse("Not renamed: " + fault + ".");
        return;
    }
    // A name may hide an included object, or stop hiding one.
    const Ids touched = document_.project().library ? Ids() : touchedByRename(document_.project(), id);
    document_.edit("Rename", [&](Project& edited) { model::rename(edited, id, name, touched); }, {}, touched);
}

void Commands::followNodes() {
    const std::size_t count = followNodesUnder(document_, document_.selectedIds());
    if (count == 0) {
        messages_.refuse("The selection stands on no node of the level that has a name of its own.");
    } else {
        messages_.say((count == 1 ? "It now follows" : std::to_string(count) + " objects now follow") +
                      std::string(" the level. The inspector says which node."));
    }
}

void Commands::openDriver(Id owner, const std::string& setting) {
    if (!findDriver(document_.project(), owner, setting)) {
        document_.edit("Add driver", [&](Project& project) { addDriver(project, owner, setting); });
    }
    askedCurve_ = findDriver(document_.project(), owner, setting).value_or(CurveRef());
    curveAsked.send();
}

} // namespace sightline::views
