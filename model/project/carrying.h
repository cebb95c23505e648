#pragma once

#include "model/project/objects.h"

#include <functional>

namespace sightline::model {

/// Null for an object that has no place.
template <class T>
auto* followsOf(T& item) {
    using Found = std::conditional_t<std::is_const_v<T>, const core::Follows, core::Follows>;
    if constexpr (requires { item.follows; }) {
        return descriptorOf(item).carry != nullptr ? &item.follows : nullptr;
    } else if constexpr (requires { item.place.follows; }) {
        return &item.place.follows;
    } else {
        return static_cast<Found*>(nullptr);
    }
}

/// Calls `visit(object, id)` for each of the project's own objects that has a place, and for the spawn point.
template <class AnyProject, class Visit>
void forEachPlaced(AnyProject& project, const Visit& visit) {
    visit(project.spawn, fixed::spawn);
    forEachObject(project, [&](auto& item, Kind /*kind*/) {
        if (descriptorOf(item).carry != nullptr && !isShared(item.id)) {
            visit(item, item.id);
        }
    });
}

/// Calls `visit(object, follows, id)`.
template <class AnyProject, class Visit>
void forEachFollower(AnyProject& project, const Visit& visit) {
    forEachPlaced(project, [&](auto& item, Id id) {
        if (auto* follows = followsOf(item); follows != nullptr && !follows->node.empty()) {
            visit(item, *follows, id);
        }
    });
}

void carry(Project& project, const Ids& ids, const Carriage& carriage);

/// Also what is accepted, the centre of a round world, and the poses of the nodes that are followed.
void carryEverything(Project& project, const Carriage& carriage);

/// Carries each follower to the pose that `poseOf` gives its node, with its riders, and notes that pose.
void followPoses(Project& project, const std::function<core::Follows(const core::Follows&)>& poseOf);

/// For a level whose file has been resized. What follows a node has gone with that, and is only scaled about it.
void carryThroughResizing(Project& project, const Carriage& resizing,
                          const std::function<bool(const std::string& node)>& isFound);

/// What a change of the level's scale, axis or turn does to the level.
Carriage carriageBetween(const Placing& before, const Placing& after);

/// After an edit that moved anchors, moves those of their riders that it left where they were.
void carryRiders(Project& project, const Project& before);

} // namespace sightline::model
