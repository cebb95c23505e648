#include "model/document/following.h"
#include "model/project/carrying.h"
#include "model/project/references.h"
#include "model/scene/placement.h"

namespace sightline::model {

std::vector<core::Follows> nodesUnder(const Document& document, Id id) {
    const Project& project = document.project();
    const LevelNodes* nodes = document.nodes();
    const std::optional<Placement> placement = placementOf(project, id);
    if (nodes == nullptr || !placement) {
        return {};
    }
    const core::Shot* shot = findIn(project.rig.shots, id);
    const core::Zone* zone = shot != nullptr ? zoneAsking(project, shot->name) : nullptr;
    std::vector<core::Follows> found = zone != nullptr ? nodesUnder(document, zone->id) : std::vector<core::Follows>();
    for (const core::Follows& node : nodes->posesAt(placement->position, project.level)) {
        if (std::ranges::count(found, node) == 0) {
            found.push_back(node);
        }
    }
    return found;
}

std::string followedBy(const Project& project, Id id) {
    std::string node;
    withObject(project, id, [&](const auto& /*type*/, const auto& item) {
        node = followsOf(item) != nullptr ? followsOf(item)->node : "";
    });
    return node;
}

std::size_t followNodesUnder(Document& document, const Ids& ids) {
    std::map<Id, core::Follows> chosen;
    for (const Id id : ids) {
        const std::vector<core::Follows> nodes = nodesUnder(document, id);
        if (nodes.empty()) {
            continue;
        }
        chosen[id] = nodes.front();
        if (const core::Zone* zone = findIn(document.project().rig.zones, id)) {
            for (const core::Shot* shot : shotsWithin(document.project(), zone->shot)) {
                chosen.emplace(shot->id, nodes.front());
            }
        }
    }
    std::size_t count = 0;
    document.edit("Follow the level", [&](Project& project) {
        forEachPlaced(project, [&](auto& item, Id id) {
            core::Follows* follows = followsOf(item);
            if (follows != nullptr && chosen.contains(id) && (follows->node.empty() || isAmong(ids, id))) {
                *follows = chosen[id];
                ++count;
            }
        });
    });
    return count;
}

} // namespace sightline::model
