#pragma once

#include "rig/fields.h"

#include <sightline/world.h>

#include <array>
#include <string_view>

namespace sightline::core {

/// In the order of their bits.
inline constexpr std::array standardTags{"ground", "building", "rooftop", "water",  "climbable", "pushable",
                                         "seat",   "item",     "npc",     "target", "foliage",   "no_camera"};

/// Bits up to this one are kept for standard tags.
inline constexpr std::size_t firstCustomBit = 16;
inline constexpr std::size_t mostCustomTags = 64 - firstCustomBit;

/// Gives tags their bits. Letter case does not tell tags apart.
class TagTable {
public:
    TagTable() = default;

    /// Those of `names` that are not standard get bits in this order.
    explicit TagTable(const Names& names);

    /// 0 for a tag that it does not know.
    Tags bit(std::string_view name) const;
    Tags bits(const Names& names) const;

    bool overflowed() const {
        return overflowed_;
    }

    bool operator==(const TagTable&) const = default;

private:
    Names custom_;
    bool overflowed_ = false;
};

} // namespace sightline::core
