#include "model/formats/merge_footing.h"
#include "model/formats/project_file.h"
#include "model/project/carrying.h"

#include <map>
#include <set>

namespace sightline::model {
namespace {

void replaceLevel(Project& project, const Placing& placing) {
    if (static_cast<const Placing&>(project.level) != placing) {
        carryEverything(project, carriageBetween(project.level, placing));
        project.level.place(placing);
    }
}

/// A side may have changed the level alone, and left all in place.
bool wasCarried(const Project& side, const Project& base) {
    const auto placesIn = [](const Project& project) {
        std::set<std::array<double, 3>> places;
        forEachPlaced(project, [&](const auto& item, Id /*id*/) {
            if constexpr (requires { item.position; }) {
                places.insert({item.position.x, item.position.y, item.position.z});
            }
        });
        // Zero stays put either way.
        places.erase({0, 0, 0});
        return places;
    };
    const auto before = placesIn(base);
    const auto stayed =
        std::ranges::count_if(placesIn(side), [&](const auto& place) { return before.contains(place); });
    return 2 * stayed <= std::ssize(before);
}

std::map<std::string, core::Follows> posesIn(const Project& project) {
    std::map<std::string, core::Follows> poses;
    forEachFollower(project, [&](const auto& /*item*/, const core::Follows& follows, Id /*id*/) {
        poses.emplace(follows.node, follows);
    });
    return poses;
}

} // namespace

ConflictSides onOneFooting(ConflictSides sides, const std::filesystem::path& path) {
    const auto read = [&](const std::string& text) {
        return parseProjectWith(text, path, [](const Project& /*project*/) { return nullptr; });
    };
    Project ours = read(sides.ours);
    Project theirs = read(sides.theirs);
    if (!sides.base || sides.base->empty()) {
        sides.base.reset();
        return sides;
    }
    Project base = read(*sides.base);
    const Placing first = base.level;
    for (const auto& [side, other] : {std::pair(&ours, &theirs), std::pair(&theirs, &ours)}) {
        const Placing placing = side->level;
        if (placing != first && static_cast<const Placing&>(other->level) == first && wasCarried(*side, base)) {
            replaceLevel(base, placing);
            replaceLevel(*other, placing);
        }
    }
    std::map<std::string, core::Follows> moved;
    const std::map<std::string, core::Follows> known = posesIn(base);
    for (const Project* side : {&ours, &theirs}) {
        for (const auto& [node, pose] : posesIn(*side)) {
            if (known.contains(node) && known.at(node) != pose) {
                moved.emplace(node, pose);
            }
        }
    }
    for (const auto& [project, text] :
         {std::pair(&ours, &sides.ours), {&theirs, &sides.theirs}, {&base, &*sides.base}}) {
        followPoses(*project, [&](const core::Follows& follows) {
            return moved.contains(follows.node) ? moved.at(follows.node) : follows;
        });
        *text = projectText(*project, project->folder);
    }
    return sides;
}

} // namespace sightline::model
