#pragma once

#include "model/formats/conflict_markers.h"
#include "rig/fields.h"

#include <filesystem>
#include <set>

namespace sightline::model {

/// A field that both sides changed, or an object that one changed and the other removed.
struct MergeConflict {
    std::string place; ///< Such as rig.zones["hall"].size.
    std::string ours;
    std::string theirs;
};

struct Merged {
    std::string text; ///< Ours, with no byte changed that need not be.
    std::vector<MergeConflict> conflicts;
    core::Names notes; ///< Of what was renamed or kept, so that the result holds together.
};

/// Merges the texts of a project by object and field. Without a base, what the sides agree on stands in for it. A
/// conflict goes our way unless its place is in `theirsWins`. Throws `FileError`, naming `path`.
Merged mergeProjects(const ConflictSides& versions, const std::filesystem::path& path,
                     const std::set<std::string>& theirsWins = {});

} // namespace sightline::model
