#pragma once

#include <optional>
#include <string>

namespace sightline::model {

/// The texts that git has woven into one file.
struct ConflictSides {
    std::string ours;
    std::string theirs;
    std::optional<std::string> base; ///< Only git's diff3 styles write it.
};

bool hasConflictMarkers(const std::string& text);
ConflictSides sidesOf(const std::string& text);

} // namespace sightline::model
