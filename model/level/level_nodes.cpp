#include "model/level/level_nodes.h"
#include "model/base/disk.h"
#include "model/level/mesh_copy.h"
#include "model/project/carrying.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

std::string lastNameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

/// Without its scale, and its mirror if it has one.
dquat rotationIn(glm::dmat3 axes) {
    axes[0] *= glm::determinant(axes) < 0 ? -1 : 1;
    const dvec3 x = core::directionOr(axes[0], unitX);
    const dvec3 y = core::directionOr(core::flatten(axes[1], x), core::rotationBetween(unitX, x) * unitY);
    return glm::quat_cast(glm::dmat3(x, y, glm::cross(x, y)));
}

bool isAtPose(const core::Follows& pose, const core::Follows& other) {
    constexpr double metres = 2e-3;
    constexpr double degrees = 1e-3;
    return glm::distance(pose.position, other.position) < metres &&
           core::degreesBetween(glm::normalize(pose.rotation), glm::normalize(other.rotation)) < degrees;
}

bool hasStayed(const core::Follows& follows, const std::vector<core::Follows>& poses) {
    return std::ranges::any_of(poses, [&](const core::Follows& pose) { return isAtPose(pose, follows); });
}

} // namespace

LevelNodes::LevelNodes(const LevelFile& file, std::vector<LevelSource> sources)
    : sources_(std::move(sources)), wholes_(sources_.size()) {
    std::vector<Bounds> ofMeshes;
    std::ranges::transform(file.meshes, std::back_inserter(ofMeshes),
                           [](const LevelMesh& mesh) { return boundsOf(mesh); });
    std::map<std::pair<std::size_t, std::string_view>, Bounds> ofPaths;
    for (const Part& part : file.parts) {
        Bounds bounds;
        for (const Transform& copy : part.copies) {
            bounds.add(transformed(ofMeshes[part.mesh], copy));
        }
        wholes_.at(part.source).add(bounds);
        for (std::string_view path = part.node; !path.empty();) {
            ofPaths[{part.source, path}].add(bounds);
            path = path.substr(0, path.rfind('/') != std::string_view::npos ? path.rfind('/') : 0);
        }
    }
    for (const LevelNode& node : file.nodes) {
        byLastName_.emplace(lastNameOf(node.path), entries_.size());
        entries_.push_back({node, ofPaths[{node.source, node.path}]});
    }
}

bool LevelNodes::areOf(const Project& project) const {
    return std::ranges::equal(sources_, project.levelSources(), [](const LevelSource& own, const LevelSource& other) {
        return own.path == other.path || areSameFile(own.path, other.path);
    });
}

/// A node of an OBJ file has no pose, so the middle of its box stands in.
core::Follows LevelNodes::poseOf(const Entry& entry, const glm::dmat3& placement) {
    Transform transform(1);
    transform[3] = entry.bounds.empty() ? dvec3(0) : entry.bounds.center();
    transform = entry.node.transform.value_or(transform);
    return {entry.node.path, tidy(placement * transform[3]), tidy(rotationIn(placement * glm::dmat3(transform)))};
}

std::vector<const LevelNodes::Entry*> LevelNodes::named(const std::string& name) const {
    std::vector<const Entry*> found;
    const auto [first, last] = byLastName_.equal_range(lastNameOf(name));
    for (auto each = first; each != last; ++each) {
        if (const Entry& entry = entries_[each->second]; ('/' + entry.node.path).ends_with('/' + name)) {
            found.push_back(&entry);
        }
    }
    // A whole path means that node. So does a name that a building's own mesh repeats within it.
    const auto depthOf = [](const Entry* entry) { return entry->node.path.size(); };
    const std::string top = found.empty() ? "" : std::ranges::min(found, {}, depthOf)->node.path;
    std::erase_if(found, [&](const Entry* entry) {
        return entry->node.path != top && (top == name || entry->node.path.starts_with(top + '/'));
    });
    return found;
}

std::vector<core::Follows> LevelNodes::posesOf(const std::string& name, const LevelSettings& settings) const {
    const std::vector<glm::dmat3> placements = settings.placements();
    std::vector<core::Follows> poses;
    for (const Entry* entry : named(name)) {
        poses.push_back(poseOf(*entry, placements.at(entry->node.source)));
    }
    return poses;
}

std::vector<core::Follows> LevelNodes::posesAt(const dvec3& place, double footprint,
                                               const LevelSettings& settings) const {
    constexpr double widestBuilding = 150;
    // A zone's centre is over the floor or the roof that it was drawn on.
    const Bounds round{place - dvec3(0.5, 3, 0.5), place + 0.5};
    const std::vector<glm::dmat3> placements = settings.placements();
    std::multimap<std::tuple<bool, double, std::size_t>, core::Follows> found;
    for (const Entry& entry : entries_) {
        const Transform placement(placements.at(entry.node.source));
        const Bounds bounds = transformed(entry.bounds, placement);
        const dvec3 whole = transformed(wholes_[entry.node.source], placement).size();
        const double area = bounds.size().x * bounds.size().z;
        const bool isGround =
            area > whole.x * whole.z / 2 || std::max(bounds.size().x, bounds.size().z) > widestBuilding;
        if (entry.bounds.empty() || !bounds.meets(round, 0) || isGround) {
            continue;
        }
        core::Follows pose = poseOf(entry, placements[entry.node.source]);
        if (const std::string name = lastNameOf(pose.node); named(name) == std::vector{&entry}) {
            pose.node = name;
        }
        if (named(pose.node).size() == 1 && std::isfinite(glm::length(pose.position))) {
            const bool isSmall = area < footprint / 2;
            found.emplace(std::tuple(isSmall, isSmall ? -area : area, entry.node.path.size()), pose);
        }
    }
    std::vector<core::Follows> poses;
    for (const auto& [rank, pose] : found) {
        poses.push_back(pose);
    }
    return poses;
}

bool followsNodes(const Project& project) {
    bool follows = false;
    forEachFollower(project, [&](const auto& /*item*/, const core::Follows& /*own*/, Id /*id*/) { follows = true; });
    return follows;
}

void followNodes(Project& project, const LevelNodes& nodes) {
    if (!followsNodes(project) || !nodes.areOf(project)) {
        return;
    }
    followPoses(project, [&](const core::Follows& follows) {
        const std::vector<core::Follows> poses = nodes.posesOf(follows.node, project.level);
        return poses.size() == 1 && !hasStayed(follows, poses) ? poses.front() : follows;
    });
}

core::Problems followingProblems(const Project& project, const LevelNodes& nodes) {
    std::map<Id, std::string> faults;
    if (nodes.areOf(project)) {
        forEachFollower(project, [&](const auto& /*item*/, const core::Follows& follows, Id id) {
            const std::vector<core::Follows> poses = nodes.posesOf(follows.node, project.level);
            if (poses.size() != 1 && !hasStayed(follows, poses)) {
                faults[id] = fmt::format("the level has {} named {}, so {} stays where it is",
                                         poses.empty() ? "no node" : "several nodes", core::inQuotes(follows.node),
                                         core::inQuotes(locate(project, id).label));
            }
        });
    }
    core::Problems problems;
    if (faults.contains(fixed::spawn)) {
        core::addWarning(problems, "spawn.follows", faults[fixed::spawn]);
    }
    forEachList(project, [&](const auto& items, Kind /*kind*/, const char* keyPath) {
        for (std::size_t index = 0; index < items.size() && !faults.empty(); ++index) {
            if (const auto fault = faults.find(items[index].id); fault != faults.end()) {
                core::addWarning(problems, core::indexPath(keyPath, index) + ".follows", fault->second);
            }
        }
    });
    return problems;
}

} // namespace sightline::model
