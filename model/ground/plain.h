#pragma once

#include "model/ground/grid.h"
#include "model/ground/scout.h"

namespace sightline::model {

/// A block of squares of easy ground or deep water, with nothing on it, over it or just beside it. A survey keeps only
/// its heights, and never walks it.
struct Plain {
    static constexpr int width = 8;
    static constexpr int widthWithRim = width + 2;

    Grid::Column corner;
    dvec3 base{0}; ///< A place at the height that `rises` count from.
    bool afloat = false;
    std::array<float, std::size_t{widthWithRim} * widthWithRim> rises{};

    /// `across` and `along` count squares from its corner. Those of the rim are -1 and `width`.
    static std::size_t placeOf(std::int64_t across, std::int64_t along) {
        return static_cast<std::size_t>((along + 1) * widthWithRim + across + 1);
    }

    dvec3 feetAt(const Grid& grid, std::int64_t across, std::int64_t along) const;
    dvec3 normalAt(const Grid& grid, std::int64_t across, std::int64_t along) const;

    /// As a sea or a bare floor is.
    bool isLevel() const;
};

/// The plain that a footing is on, if it is on one.
std::optional<Plain> findPlain(const Scout& scout, const Grid& grid, const Footing& footing);

} // namespace sightline::model
