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
    bool isOnlyTheirs = false; ///< Ours has left it out.
};

struct Merged {
    std::string text; ///< Ours, with no byte changed that need not be.
    std::vector<MergeConflict> conflicts;
    core::Names namesakes; ///< Places of objects kept twice, which with no base could as well be one that both moved.
    core::Names notes;     ///< Of what was renamed or kept, so that the result holds together.
};

/// Each is a set of places.
struct MergeAnswers {
    std::set<std::string> theirsWins;  ///< Any other conflict goes our way.
    std::set<std::string> sameObjects; ///< Namesakes that are one object.
};

/// Merges the texts of a project by object and field. Without a base, whatever either side may have removed is a
/// conflict too. Throws `FileError`, naming `path`.
Merged mergeProjects(const ConflictSides& versions, const std::filesystem::path& path,
                     const MergeAnswers& answers = {});

/// Throws if a side holds two objects of one name, as it does where git wove in what both branches added. Nothing then
/// tells which of the two a reference meant.
void refuseWovenNamesakes(const ConflictSides& sides, const std::filesystem::path& path);

} // namespace sightline::model
