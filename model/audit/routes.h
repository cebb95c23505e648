#pragma once

#include "model/audit/territory.h"
#include "model/audit/walk.h"

namespace sightline::model {

/// Finds routes over one survey's squares.
class Router {
public:
    using Index = Survey::Index;
    using Squares = std::vector<Index>;

    Router(const Territory& territory, const Survey& survey) : territory_(territory), survey_(survey) {}

    /// Routes of about ten seconds each, which between them pass one of these squares in each of their cells.
    std::vector<Route> sweep(const Squares& squares) const;
    /// Likewise, but they pass every one.
    std::vector<Route> comb(const Squares& squares) const;
    /// A route along the link between two squares, as straight as it can be for some metres before and after.
    Route through(Index from, Index to) const;
    /// A straight run up to a square, on the way to a point.
    Route runUpTo(Index square, const dvec3& toward) const;
    /// The way on foot between the two of these squares that are farthest apart, which keeps off walls and edges.
    Route endToEnd(const Squares& squares) const;
    /// Some of the squares, each as far as can be from those before it. The first is the nearest to `middle`.
    Squares spread(const Squares& squares, const dvec3& middle, std::size_t most) const;

    /// Nothing if no link leads that way.
    std::optional<Passage> passage(Index from, Index to) const;
    /// The level direction in which a square has walls or edges. It is zero in the open.
    dvec3 closedSideOf(Index square) const;

private:
    std::vector<Route> cover(const Squares& squares, const std::function<std::uint64_t(Index)>& placeOf) const;
    dvec3 wayOf(Index from, Index to) const;
    Route wayToNearest(const Route& behind, const std::function<bool(Index)>& isWanted) const;
    Route wayToFarthest(Index start, const Squares& sorted) const;
    void extend(Route& route, const dvec3& heading, bool bothWays) const;

    const Territory& territory_;
    const Survey& survey_;
};

} // namespace sightline::model
