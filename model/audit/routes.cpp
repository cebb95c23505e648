#include "model/audit/routes.h"

#include <queue>
#include <unordered_set>

namespace sightline::model {
namespace {

bool isOnFoot(const Survey::Link& link) {
    return link.passage == Passage::Walk || link.passage == Passage::Crawl;
}

/// The cost of a way, the square that it ends at, and the one before.
using SearchEntry = std::tuple<double, Survey::Index, Survey::Index>;
using SearchFrontier = std::priority_queue<SearchEntry, std::vector<SearchEntry>, std::greater<>>;
using CameFrom = std::unordered_map<Survey::Index, Survey::Index>;

/// Without its start.
Route traceBack(const CameFrom& cameFrom, Survey::Index start, Survey::Index end) {
    Route way;
    for (Survey::Index step = end; step != start; step = cameFrom.at(step)) {
        way.push_back(step);
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace

std::optional<Passage> Router::passage(Index from, Index to) const {
    const Survey::Links links = survey_.linksOf(from);
    const auto found = std::ranges::find(links.items(), to, &Survey::Link::to);
    return found != links.items().end() ? std::optional(found->passage) : std::nullopt;
}

dvec3 Router::wayOf(Index from, Index to) const {
    const dvec3 start = survey_.square(from).feet;
    return core::directionOr(core::flatten(survey_.square(to).feet - start, survey_.grid().upAt(start)), dvec3(0));
}

/// Empty if none is near. Turns cost a little, so that players run in lines, and leaps cost much.
Route Router::wayToNearest(const Route& behind, const std::function<bool(Index)>& isWanted) const {
    constexpr double mostCost = 12;
    constexpr double leapCost = 5;
    SearchFrontier frontier;
    frontier.emplace(0, behind.back(), behind[std::max<std::size_t>(behind.size(), 2) - 2]);
    CameFrom cameFrom;
    while (!frontier.empty()) {
        const auto [cost, here, before] = frontier.top();
        frontier.pop();
        if (!cameFrom.emplace(here, before).second) {
            continue;
        }
        if (isWanted(here)) {
            return traceBack(cameFrom, behind.back(), here);
        }
        const dvec3 heading = wayOf(before, here);
        const Survey::Links links = survey_.linksOf(here);
        for (const Survey::Link& next : links.items()) {
            if (cameFrom.contains(next.to)) {
                continue;
            }
            const double turn = 1 - glm::dot(heading, wayOf(here, next.to));
            // Rounding keeps a tie a tie, so that equal ground gives equal routes.
            const double further = cost + 1 + std::round(turn * 24) / 16 + (isOnFoot(next) ? 0 : leapCost);
            if (further <= mostCost) {
                frontier.emplace(further + static_cast<double>(frontier.size()) * 1e-9, next.to, here);
            }
        }
    }
    return {};
}

std::vector<Route> Router::cover(const Squares& squares, const std::function<std::uint64_t(Index)>& placeOf) const {
    constexpr std::size_t longestRoute = 64;
    std::unordered_map<Index, std::uint64_t> places(squares.size());
    for (const Index square : squares) {
        places.emplace(square, placeOf(square));
    }
    std::unordered_set<std::uint64_t> passed(squares.size());
    const auto isWanted = [&](Index square) {
        const auto found = places.find(square);
        return found != places.end() && !passed.contains(found->second);
    };
    std::vector<Route> routes;
    for (const Index start : squares) {
        if (!isWanted(start)) {
            continue;
        }
        Route& route = routes.emplace_back();
        for (Route way{start}; !way.empty();
             way = route.size() < longestRoute ? wayToNearest(route, isWanted) : Route()) {
            for (const Index square : way) {
                route.push_back(square);
                if (const auto found = places.find(square); found != places.end()) {
                    passed.insert(found->second);
                }
            }
        }
    }
    return routes;
}

std::vector<Route> Router::sweep(const Squares& squares) const {
    return cover(squares, [&](Index square) { return territory_.cellAt(survey_.square(square).feet); });
}

std::vector<Route> Router::comb(const Squares& squares) const {
    return cover(squares, [](Index square) { return square; });
}

void Router::extend(Route& route, const dvec3& heading, bool bothWays) const {
    constexpr int steps = 6;
    for (int step = 0; step < steps; ++step) {
        const Index here = route.back();
        double straightest = 0.6;
        Index best = here;
        const Survey::Links links = survey_.linksOf(here);
        for (const Survey::Link& next : links.items()) {
            const double straightness = glm::dot(wayOf(here, next.to), heading);
            if (isOnFoot(next) && straightness > straightest && (!bothWays || passage(next.to, here))) {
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

Route Router::runUpTo(Index square, const dvec3& toward) const {
    const dvec3 feet = survey_.square(square).feet;
    Route route{square};
    extend(route, core::directionOr(core::flatten(feet - toward, survey_.grid().upAt(feet)), dvec3(0)), true);
    std::ranges::reverse(route);
    return route;
}

Route Router::through(Index from, Index to) const {
    Route route = runUpTo(from, survey_.square(to).feet);
    route.push_back(to);
    extend(route, wayOf(from, to), passage(to, from).has_value());
    return route;
}

Route Router::wayToFarthest(Index start, const Squares& sorted) const {
    constexpr double edgeCost = 2;
    SearchFrontier frontier;
    frontier.emplace(0, start, start);
    CameFrom cameFrom(sorted.size());
    Index last = start;
    while (!frontier.empty()) {
        const auto [cost, here, before] = frontier.top();
        frontier.pop();
        if (!cameFrom.emplace(here, before).second) {
            continue;
        }
        last = here;
        const Survey::Links links = survey_.linksOf(here);
        const auto leadsOn = [&](const Survey::Link& link) {
            return link.passage == Passage::Walk && std::ranges::binary_search(sorted, link.to);
        };
        const bool isAtEdge = survey_.square(here).walled || std::ranges::count_if(links.items(), leadsOn) < 4;
        for (const Survey::Link& next : links.items()) {
            if (!cameFrom.contains(next.to) && leadsOn(next)) {
                frontier.emplace(cost + 1 + (isAtEdge ? edgeCost : 0), next.to, here);
            }
        }
    }
    Route way = traceBack(cameFrom, start, last);
    way.insert(way.begin(), start);
    return way;
}

Route Router::endToEnd(const Squares& squares) const {
    Squares sorted = squares;
    std::ranges::sort(sorted);
    Route longest;
    // The middle square may be a perch that leads nowhere.
    for (const Index start : thinned(squares, 3)) {
        if (longest.size() * longest.size() < squares.size()) {
            const Route way = wayToFarthest(wayToFarthest(start, sorted).back(), sorted);
            longest = way.size() > longest.size() ? way : longest;
        }
    }
    return longest;
}

Router::Squares Router::spread(const Squares& squares, const dvec3& middle, std::size_t most) const {
    constexpr std::size_t mostTried = 3000;
    const Squares tried = thinned(squares, mostTried);
    std::vector<dvec3> feet;
    std::ranges::transform(tried, std::back_inserter(feet), [&](Index index) { return survey_.square(index).feet; });
    std::vector<double> room(tried.size(), std::numeric_limits<double>::max());
    auto next = std::ranges::min_element(feet, {}, [&](const dvec3& place) { return glm::distance(place, middle); }) -
                feet.begin();
    Squares picked;
    while (picked.size() < std::min(most, tried.size())) {
        picked.push_back(tried.begin()[next]);
        for (std::size_t index = 0; index < feet.size(); ++index) {
            room[index] = std::min(room[index], glm::distance(feet[index], feet.begin()[next]));
        }
        next = std::ranges::max_element(room) - room.begin();
    }
    return picked;
}

dvec3 Router::closedSideOf(Index square) const {
    dvec3 open(0);
    const Survey::Links links = survey_.linksOf(square);
    for (const Survey::Link& link : links.items()) {
        open += isOnFoot(link) ? wayOf(square, link.to) : dvec3(0);
    }
    return survey_.square(square).walled && glm::length(open) > 0.5 ? -glm::normalize(open) : dvec3(0);
}

} // namespace sightline::model
