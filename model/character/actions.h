#pragma once

#include <array>
#include <cstdint>

namespace sightline::model {

/// The buttons that the character obeys. The camera has others.
enum class Action : std::uint8_t { Jump, Climb, Crawl, Drive, Push, Interact };

/// As takes spell them, in the enum's order.
inline constexpr std::array<const char*, 6> actionNames{"jump", "climb", "crawl", "drive", "push", "interact"};

struct Actions {
    bool has(Action action) const {
        return (bits & bitOf(action)) != 0;
    }

    void add(Action action) {
        bits |= bitOf(action);
    }

    static unsigned bitOf(Action action) {
        return 1U << static_cast<unsigned>(action);
    }

    unsigned bits = 0;
};

} // namespace sightline::model
