#pragma once

#include <array>
#include <sightline/input.h>
#include <span>

namespace sightline {

/// As feeds and traces spell them, in the enum's order.
inline std::span<const char* const> namesOf(SubjectState) {
    static constexpr std::array names{"idle", "walk",  "run",   "jump", "fall", "float",   "climb",
                                      "swim", "crawl", "drive", "push", "sit",  "interact"};
    return names;
}

inline const char* nameOf(SubjectState state) {
    const auto index = static_cast<std::size_t>(state);
    return namesOf(state)[index < namesOf(state).size() ? index : 0];
}

} // namespace sightline
