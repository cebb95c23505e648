#pragma once

#include "model/audit/walk.h"

namespace sightline::model {

/// Finds routes over a territory's squares.
class Router {
public:
    Router(const Project& project, const Territory& territory);

    /// Routes of about ten seconds each, which between them pass one of these squares in each of their cells.
    std::vector<Route> sweep(const std::vector<Territory::Index>& squares);
    /// A route along the link between two squares, as straight as it can be for some metres before and after.
    Route through(Territory::Index from, Territory::Index to) const;
    /// The link between two squares, or null.
    const Survey::Link* link(Territory::Index from, Territory::Index to) const;

private:
    using Index = Territory::Index;

    dvec3 wayOf(Index from, Index to) const;
    Route wayToNearest(const Route& behind, const std::function<bool(Index)>& isWanted);
    void extend(Route& route, bool bothWays) const;

    const Project& project_;
    const Territory& territory_;
    std::vector<Index> cameFrom_; ///< All `leftOut`, except during a search.
};

/// The level direction in which a square has walls or edges. It is zero in the open.
dvec3 closedSideOf(const Project& project, const Territory& territory, Territory::Index square);

} // namespace sightline::model
