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
    double footprint = 0;
    withObject(project, id, [&](const auto& /*type*/, const auto& item) {
        if constexpr (requires { item.size; }) {
            footprint = item.size.x * item.size.z;
        }
    });
    for (const core::Follows& node : nodes->posesAt(placement->position, footprint, project.level)) {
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

void setFollows(Project& project, Id id, const core::Follows& follows) {
    const std::string before = followedBy(project, id);
    if (const core::Zone* zone = findIn(project.rig.zones, id)) {
        for (const core::Shot* shot : shotsWithin(project, zone->shot)) {
            if (shot->follows.node == before) {
                setFollows(project, shot->id, follows);
            }
        }
    }
    withObject(project, id, [&](const auto& /*type*/, auto& item) {
        if (core::Follows* own = followsOf(item); own != nullptr && !isShared(id)) {
            *own = follows;
        }
    });
}

std::size_t followNodesUnder(Document& document, const Ids& ids) {
    std::size_t count = 0;
    document.edit("Follow the level", [&](Project& project) {
        for (const Id id : ids) {
            if (const std::vector<core::Follows> nodes = nodesUnder(document, id); !nodes.empty()) {
                setFollows(project, id, nodes.front());
                ++count;
            }
        }
    });
    return count;
}

} // namespace sightline::model
