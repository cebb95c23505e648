#pragma once

#include "model/base/geometry.h"
#include "model/base/hashing.h"
#include "rig/settings.h"

#include <compare>

namespace sightline::model {

/// Squares laid over a world: a plain grid on a flat one, and six grids round a sphere.
class Grid {
public:
    struct Column {
        int face = 0;
        std::int64_t across = 0;
        std::int64_t along = 0;

        auto operator<=>(const Column&) const = default;

        Column moved(std::int64_t byAcross, std::int64_t byAlong) const {
            return {face, across + byAcross, along + byAlong};
        }

        /// The first column of the block that it lies in. `width` is a power of two.
        Column cornerOf(std::int64_t width) const {
            return {face, across & -width, along & -width};
        }
    };

    struct Hash {
        std::size_t operator()(const Column& column) const {
            const auto face = static_cast<std::uint64_t>(column.face);
            return hashed(hashed(face, static_cast<std::uint64_t>(column.across)),
                          static_cast<std::uint64_t>(column.along));
        }
    };

    /// On a sphere, squares are about `spacing` wide at the height of `reference`.
    Grid(const core::WorldSettings& world, const dvec3& reference, double spacing);

    double spacing() const {
        return spacing_;
    }

    dvec3 upAt(const dvec3& point) const;
    /// On a sphere, the distance from its centre.
    double heightOf(const dvec3& point) const;
    Column columnAt(const dvec3& point) const;

    /// A place in a column, at the height of `level`. (0, 0) is its middle, and ±0.5 its edges.
    dvec3 pointIn(const Column& column, const dvec3& level, const dvec2& offset = dvec2(0)) const;

private:
    core::WorldSettings world_;
    double spacing_;
    double squaresPerEighth_; ///< Of a turn round the sphere.
};

} // namespace sightline::model
