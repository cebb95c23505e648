#include "model/audit/routes.h"

#include "model/scene/placement.h"

#include <queue>

namespace sightline::model {
namespace {

bool isOnFoot(const Survey::Link& link) {
    return link.passage == Passage::Walk || link.passage == Passage::Crawl;
}

} // namespace

Router::Router(const Project& project, const Territory& territory)
    : project_(project), territory_(territory), cameFrom_(territory.survey().squares.size(), Territory::leftOut) {}

const Survey::Link* Router::link(Index from, Index to) const {
    const std::vector<Survey::Link>& links = territory_.square(from).links;
    const auto found = std::ranges::find(links, to, &Survey::Link::to);
    return found != links.end() ? &*found : nullptr;
}

dvec3 Router::wayOf(Index from, Index to) const {
    const dvec3& start = territory_.square(from).feet;
    return core::directionOr(core::flatten(territory_.square(to).feet - start, upAt(project_, start)), dvec3(0));
}

/// Empty if none is near. Turns cost a little, so that players run in lines, and leaps cost much.
Route Router::wayToNearest(const Route& behind, const std::function<bool(Index)>& isWanted) {
    constexpr double mostCost = 14;
    constexpr double leapCost = 5;
    using Entry = std::tuple<double, Index, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    frontier.emplace(0, behind.back(), behind[std::max<std::size_t>(behind.size(), 2) - 2]);
    std::vector<Index> searched;
    Route way;
    while (!frontier.empty() && way.empty()) {
        const auto [cost, here, before] = frontier.top();
        frontier.pop();
        if (cameFrom_[here] != Territory::leftOut || cost > mostCost) {
            continue;
        }
        cameFrom_[here] = before;
        searched.push_back(here);
        for (Index step = here; step != behind.back() && isWanted(here); step = cameFrom_[step]) {
            way.insert(way.begin(), step);
        }
        for (const Survey::Link& next : territory_.square(here).links) {
            const double turn = 1 - glm::dot(wayOf(before, here), wayOf(here, next.to));
            frontier.emplace(cost + 1 + turn * 1.5 + (isOnFoot(next) ? 0 : leapCost), next.to, here);
        }
    }
    for (const Index square : searched) {
        cameFrom_[square] = Territory::leftOut;
    }
    return way;
}

std::vector<Route> Router::sweep(const std::vector<Index>& squares) {
    constexpr std::size_t longestRoute = 60;
    std::vector<bool> listed(cameFrom_.size());
    std::vector<bool> passed(territory_.cells());
    for (const Index square : squares) {
        listed[square] = true;
    }
    const auto isWanted = [&](Index square) { return listed[square] && !passed[territory_.cellOf(square)]; };
    std::vector<Route> routes;
    for (const Index start : squares) {
        if (!isWanted(start)) {
            continue;
        }
        Route& route = routes.emplace_back();
        for (Route way{start}; !way.empty() && route.size() < longestRoute; way = wayToNearest(route, isWanted)) {
            for (const Index square : way) {
                route.push_back(square);
                if (listed[square]) {
                    passed[territory_.cellOf(square)] = true;
                }
            }
        }
    }
    return routes;
}

void Router::extend(Route& route, bool bothWays) const {
    constexpr int steps = 6;
    const dvec3 heading = wayOf(route[route.size() - 2], route.back());
    for (int step = 0; step < steps; ++step) {
        const Index here = route.back();
        double straightest = 0.6;
        Index best = here;
        for (const Survey::Link& next : territory_.square(here).links) {
            const double straightness = glm::dot(wayOf(here, next.to), heading);
            if (isOnFoot(next) && straightness > straightest && (!bothWays || link(next.to, here) != nullptr)) {
                straightest = straightness;
                best = next.to;
            }
        }
        if (best == here) {
            return;
        }
        route.push_back(best);
    }
}

Route Router::through(Index from, Index to) const {
    Route route{to, from};
    extend(route, true);
    std::reverse(route.begin(), route.end());
    extend(route, link(to, from) != nullptr);
    return route;
}

dvec3 closedSideOf(const Project& project, const Territory& territory, Territory::Index square) {
    const Survey::Square& here = territory.square(square);
    dvec3 open(0);
    for (const Survey::Link& link : here.links) {
        const dvec3 way = core::flatten(territory.square(link.to).feet - here.feet, upAt(project, here.feet));
        open += isOnFoot(link) ? core::directionOr(way, dvec3(0)) : dvec3(0);
    }
    return here.walled && glm::length(open) > 0.5 ? -glm::normalize(open) : dvec3(0);
}

} // namespace sightline::model
