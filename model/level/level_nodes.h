#pragma once

#include "model/base/bounds.h"
#include "model/level/level_file.h"
#include "model/project/project.h"
#include "rig/problems.h"

#include <unordered_map>

namespace sightline::model {

/// The nodes of a level's files, for objects to follow.
class LevelNodes {
public:
    /// `file` is what `sources` hold.
    LevelNodes(const LevelFile& file, std::vector<LevelSource> sources);

    /// Whether these are the nodes of a project's level.
    bool areOf(const Project& project) const;

    /// Where each node is now that has this name, or whose path ends in it.
    std::vector<core::Follows> posesOf(const std::string& name, const LevelSettings& settings) const;

    /// Those that stand at a place, each by the shortest name that no other has. First is the smallest that covers
    /// half of `footprint`, in square metres. What spans most of the level, as its ground does, is left out.
    std::vector<core::Follows> posesAt(const dvec3& place, double footprint, const LevelSettings& settings) const;

private:
    struct Entry {
        LevelNode node;
        Bounds bounds; ///< Of its parts and its children's, in its file.
    };

    static core::Follows poseOf(const Entry& entry, const glm::dmat3& placement);
    std::vector<const Entry*> named(const std::string& name) const;

    std::vector<LevelSource> sources_;
    std::vector<Entry> entries_;
    std::unordered_multimap<std::string, std::size_t> byLastName_;
    std::vector<Bounds> wholes_; ///< Of each file.
};

bool followsNodes(const Project& project);

/// Carries each object that follows a node by as much as that has moved, and notes where it is now.
void followNodes(Project& project, const LevelNodes& nodes);

/// A warning for each object whose node is gone, or cannot be told from others.
core::Problems followingProblems(const Project& project, const LevelNodes& nodes);

} // namespace sightline::model
