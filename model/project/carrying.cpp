#include "model/project/carrying.h"
#include "model/project/sharing.h"

#include <map>
#include <set>

namespace sightline::model {
namespace {

template <class T>
std::string anchorRiddenBy(const T& item) {
    if constexpr (requires { item.mount; }) {
        return item.mount.anchor;
    } else if constexpr (requires { item.anchor; }) {
        return item.anchor;
    } else {
        return {};
    }
}

std::map<std::string, Carriage> movesOfAnchors(const Project& project, const Project& before) {
    std::map<Id, const core::Anchor*> earlier;
    for (const core::Anchor& anchor : before.rig.anchors) {
        earlier.emplace(anchor.id, &anchor);
    }
    std::map<std::string, Carriage> moves;
    for (const core::Anchor& anchor : project.rig.anchors) {
        const core::Anchor* was = earlier[anchor.id];
        if (was != nullptr && (was->position != anchor.position || was->rotation != anchor.rotation)) {
            const dquat turn = glm::normalize(anchor.rotation) * glm::conjugate(glm::normalize(was->rotation));
            moves.emplace(anchor.name, Carriage{was->position, anchor.position, turn});
        }
    }
    moves.erase("");
    return moves;
}

} // namespace

void carry(Project& project, const Ids& ids, const Carriage& carriage) {
    const std::set<Id> chosen(ids.begin(), ids.end());
    forEachPlaced(project, [&](auto& item, Id id) {
        if (chosen.contains(id)) {
            descriptorOf(item).carry(item, carriage);
        }
    });
}

void carryEverything(Project& project, const Carriage& carriage) {
    forEachPlaced(project, [&](auto& item, Id /*id*/) {
        descriptorOf(item).carry(item, carriage);
        if (core::Follows* follows = followsOf(item); follows != nullptr && !follows->node.empty()) {
            follows->position = carriage.point(follows->position);
            follows->rotation = carriage.rotation(follows->rotation);
        }
    });
    for (Acceptance& acceptance : project.accepted) {
        acceptance.position = carriage.point(acceptance.position);
        acceptance.radius = carriage.length(acceptance.radius, fieldNamed<Acceptance>("radius"));
    }
    project.rig.world.center = carriage.point(project.rig.world.center);
}

void followPoses(Project& project, const std::function<core::Follows(const core::Follows&)>& poseOf) {
    const Project before = project;
    forEachFollower(project, [&](auto& item, core::Follows& follows, Id /*id*/) {
        if (const core::Follows now = poseOf(follows); now != follows) {
            const dquat turn = glm::normalize(now.rotation) * glm::conjugate(glm::normalize(follows.rotation));
            descriptorOf(item).carry(item, {follows.position, now.position, turn});
            follows = {follows.node, now.position, now.rotation};
        }
    });
    carryRiders(project, before);
    settle(project, before);
}

void carryThroughResizing(Project& project, const Carriage& resizing,
                          const std::function<bool(const std::string& node)>& isFound) {
    const Project before = project;
    carryEverything(project, resizing);
    const auto rescale = [&](auto& item, const auto& was) {
        const core::Follows* follows = followsOf(was);
        if (const core::Anchor* ridden = findNamed(before.rig.anchors, anchorRiddenBy(was));
            ridden != nullptr && follows != nullptr && follows->node.empty()) {
            follows = &ridden->follows;
        }
        if (follows != nullptr && !follows->node.empty() && isFound(follows->node)) {
            item = was;
            descriptorOf(item).carry(item, {follows->position, follows->position, noRotation, resizing.scale});
        }
    };
    rescale(project.spawn, before.spawn);
    forMatchingLists(
        [&](auto& items, const auto& earlier, Kind /*kind*/, const char* /*keyPath*/) {
            for (std::size_t index = 0; index < items.size() && !isShared(items[index].id); ++index) {
                rescale(items[index], earlier[index]);
            }
        },
        project, before);
}

Carriage carriageBetween(const Placing& before, const Placing& after) {
    const auto turnOf = [](const Placing& placing) { return glm::quat_cast(placing.matrix() / placing.scale); };
    return {.turn = turnOf(after) * glm::conjugate(turnOf(before)), .scale = after.scale / before.scale};
}

void carryRiders(Project& project, const Project& before) {
    const std::map<std::string, Carriage> moves = movesOfAnchors(project, before);
    const auto carryList = [&](auto& items, const auto& earlier, Kind /*kind*/, const char* /*keyPath*/) {
        for (auto& item : items) {
            const auto move = moves.find(anchorRiddenBy(item));
            const auto* was = move != moves.end() ? findIn(earlier, item.id) : nullptr;
            if (was != nullptr && *was == item && descriptorOf(item).carry != nullptr && !isShared(item.id)) {
                descriptorOf(item).carry(item, move->second);
            }
        }
    };
    if (!moves.empty()) {
        forMatchingLists(carryList, project, before);
    }
}

} // namespace sightline::model
