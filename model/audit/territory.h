#pragma once

#include "model/ground/survey.h"

#include <map>

namespace sightline::model {

/// The reachable ground that an audit must cover, in cells 2 m wide. Open ground far from everything is left out.
class Territory {
public:
    using Index = std::uint32_t;
    static constexpr Index leftOut = static_cast<Index>(-1);

    Territory(const Project& project, const Geometry& geometry, const std::atomic<bool>& cancelled);

    const Survey& survey() const {
        return survey_;
    }

    const Survey::Square& square(Index index) const {
        return survey_.squares[index];
    }

    /// The squares that are not left out, nearest to a spawn point first.
    const std::vector<Index>& squares() const {
        return squares_;
    }

    Index cellOf(Index square) const {
        return cellOfSquare_[square];
    }

    /// The cell that feet stand in, or `leftOut`.
    Index cellAt(const dvec3& feet) const;

    /// A square of that cell.
    std::optional<Index> squareAt(const dvec3& feet) const;

    std::size_t cells() const {
        return firstSquares_.size();
    }

    /// In square metres.
    double area() const {
        return area_;
    }

    /// Of all the surveyed squares. Nothing if there are none.
    std::optional<Index> nearest(const dvec3& point) const;

private:
    Grid::Column cellColumnAt(const dvec3& feet) const;
    void include(Index index);

    core::WorldSettings world_;
    Survey survey_;
    std::vector<Index> squares_;
    std::vector<Index> cellOfSquare_;
    std::vector<Index> firstSquares_; ///< Of each cell.
    std::multimap<Grid::Column, Index> cellsByColumn_;
    double area_ = 0;
};

} // namespace sightline::model
