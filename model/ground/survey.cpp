#include "model/ground/survey.h"

#include "model/character/spawn_check.h"
#include "model/scene/markup.h"
#include "model/scene/placement.h"

#include <queue>

namespace sightline::model {
namespace {

using Square = Survey::Square;

constexpr std::size_t mostSquares = 400000;

/// How far a survey goes over open ground in the hope of finding something beyond it.
constexpr double widestPlain = 45;

class Surveyor {
public:
    Surveyor(const Project& project, const Geometry& geometry)
        : project_(project), scout_(geometry.world(), project.rig.world, characterOf(project)),
          interest_(boundsOfInterest(project)), survey_{Grid(project.rig.world, project.spawn.position,
                                                             std::max(characterOf(project).body.radius / 0.35, 0.5)),
                                                        {}} {
        std::vector<dvec3> starts{project.spawn.position};
        for (const NamedSpawn& spawn : project.spawns) {
            starts.push_back(spawn.place.position);
        }
        for (const dvec3& start : starts) {
            const std::optional<SpawnFault> fault = checkSpawn(project, geometry, start);
            if (const std::optional<Footing> footing = scout_.settle(fault ? fault->remedy.value_or(start) : start)) {
                squareFor(*footing, 0);
            }
        }
    }

    Survey run(const std::atomic<bool>& cancelled) {
        std::uint32_t next = 0;
        for (; next < squares().size() && squares().size() < mostSquares && !cancelled; ++next) {
            const Square& square = squares()[next];
            if (square.openness < widestPlain || interest_.meets({square.feet, square.feet}, 0)) {
                explore(next);
            }
        }
        survey_.complete = next == squares().size();
        measureOpenness();
        return std::move(survey_);
    }

private:
    std::vector<Square>& squares() {
        return survey_.squares;
    }

    std::optional<std::uint32_t> find(const Grid::Column& column, const dvec3& feet, double within) {
        const auto [first, last] = byColumn_.equal_range(column);
        const auto isLevel = [&](const auto& entry) {
            return std::abs(glm::dot(squares()[entry.second].feet - feet, upAt(project_, feet))) < within;
        };
        const auto found = std::find_if(first, last, isLevel);
        return found != last ? std::optional(found->second) : std::nullopt;
    }

    std::uint32_t squareFor(const Footing& footing, double openness) {
        const Grid::Column column = survey_.grid.columnAt(footing.feet);
        if (const std::optional<std::uint32_t> known = find(column, footing.feet, survey_.grid.spacing() * 0.9)) {
            return *known;
        }
        const bool low = footing.passage == Passage::Crawl && !scout_.canStandAt(footing.feet);
        squares().push_back({column, footing.feet, footing.normal, low, footing.afloat, false, openness, {}});
        return byColumn_.emplace(column, squares().size() - 1)->second;
    }

    /// False if it leads nowhere.
    bool link(std::uint32_t from, const std::optional<Footing>& footing) {
        if (!footing) {
            return false;
        }
        const double openness = squares()[from].walled ? 0 : squares()[from].openness + survey_.grid.spacing();
        const std::uint32_t to = squareFor(*footing, openness);
        std::vector<Survey::Link>& links = squares()[from].links;
        if (to != from && std::none_of(links.begin(), links.end(), [&](const auto& other) { return other.to == to; })) {
            links.push_back({to, footing->passage});
        }
        return to != from;
    }

    void explore(std::uint32_t index) {
        static constexpr std::array<dvec2, 8> ways{
            {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
        const dvec3 feet = squares()[index].feet;
        const Grid::Column column = squares()[index].column;
        const bool low = squares()[index].low;
        for (const dvec2& way : ways) {
            // Diagonals matter only for squeezing past something.
            if (way.x != 0 && way.y != 0 && !squares()[index].walled) {
                break;
            }
            const dvec3 goal = survey_.grid.pointIn(column, feet, way);
            const dvec3 move = core::flatten(goal - feet, upAt(project_, feet));
            const std::optional<Footing> walked = scout_.walk(feet, move, low);
            const bool arrives = walked && survey_.grid.columnAt(walked->feet) == survey_.grid.columnAt(goal);
            const bool drops = walked && walked->passage == Passage::Drop;
            squares()[index].walled = squares()[index].walled || (!arrives && !drops && !isEdge(feet, move));
            link(index, walked);
            if (!low && (!arrives || drops)) {
                link(index, scout_.jump(feet, move));
            }
            if (!low && !arrives && characterOf(project_).crawl.enabled && !squares()[index].afloat) {
                const std::optional<Footing> crawled = scout_.walk(feet, move, true);
                link(index, crawled && !scout_.canStandAt(crawled->feet) && crawled->passage == Passage::Crawl
                                ? crawled
                                : std::nullopt);
            }
        }
        if (!low) {
            link(index, scout_.climb(feet));
        }
    }

    /// Whether it is only the lack of ground that stops the character.
    bool isEdge(const dvec3& feet, const dvec3& move) const {
        return scout_.canStandAt(feet + move) && scout_.canStandAt(feet + move / 2.0) && !scout_.settle(feet + move);
    }

    void measureOpenness() {
        using Entry = std::pair<double, std::uint32_t>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
        std::vector<dvec3> nearestWalls(squares().size());
        for (std::uint32_t index = 0; index < squares().size(); ++index) {
            Square& square = squares()[index];
            square.openness = square.walled ? 0 : std::numeric_limits<double>::infinity();
            if (square.walled) {
                nearestWalls[index] = square.feet;
                frontier.emplace(0, index);
            }
        }
        while (!frontier.empty()) {
            const std::uint32_t index = frontier.top().second;
            frontier.pop();
            for (const Survey::Link& link : squares()[index].links) {
                const double further = glm::distance(nearestWalls[index], squares()[link.to].feet);
                if (further < squares()[link.to].openness) {
                    squares()[link.to].openness = further;
                    nearestWalls[link.to] = nearestWalls[index];
                    frontier.emplace(further, link.to);
                }
            }
        }
    }

    const Project& project_;
    Scout scout_;
    Bounds interest_;
    Survey survey_;
    std::multimap<Grid::Column, std::uint32_t> byColumn_;
};

} // namespace

Bounds boundsOfInterest(const Project& project) {
    Bounds bounds;
    for (const Label& label : labelsOf(project, {})) {
        bounds.add(label.position);
    }
    for (const core::Zone& zone : project.rig.zones) {
        bounds.add({zone.position - glm::length(zone.size) / 2, zone.position + glm::length(zone.size) / 2});
    }
    constexpr double step = Survey::openGround;
    return {glm::floor(bounds.min / step) * step - step, glm::ceil(bounds.max / step) * step + step};
}

Survey surveyGround(const Project& project, const Geometry& geometry, const std::atomic<bool>& cancelled) {
    return Surveyor(project, geometry).run(cancelled);
}

} // namespace sightline::model
