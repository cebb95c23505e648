#pragma once

#include "rig/problems.h"

#include <sightline/director.h>

#include <filesystem>
#include <optional>
#include <set>

namespace sightline {

/// As feeds and traces spell them, in the enum's order.
std::span<const char* const> namesOf(SubjectState);

} // namespace sightline

namespace sightline::model {

/// The input of a run of updates. It owns what the inputs point to, so it can be moved but not copied.
class Feed {
public:
    struct Line {
        std::size_t number = 0;
        Input input;
        std::optional<View> view; ///< For the director, before the update.
    };

    /// Throws `FileError`.
    Feed(const std::filesystem::path& path, core::Problems& warnings);
    Feed(Feed&&) = default;
    Feed(const Feed&) = delete;

    const std::vector<Line>& lines() const {
        return lines_;
    }

private:
    std::span<const char* const> keep(const std::vector<std::string>& names);

    std::vector<Line> lines_;
    std::set<std::string> names_;
    std::set<std::vector<const char*>> nameLists_;
    std::vector<std::vector<Target>> targetLists_;
};

} // namespace sightline::model
