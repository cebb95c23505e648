#include "model/ground/surveyor.h"

#include "model/character/spawn_check.h"
#include "model/ground/perches.h"
#include "model/level/anchor_motion.h"
#include "model/project/objects.h"

namespace sightline::model {
namespace {

constexpr std::size_t mostListedSquares = 4'000'000;
constexpr std::size_t mostPlains = 500'000;

} // namespace

Surveyor::Surveyor(Survey& survey, const Project& project, const Geometry& geometry, const Progress& progress)
    : survey_(survey), project_(project), geometry_(geometry), progress_(progress), grid_(survey.grid()),
      scout_(geometry.world(), project.rig.world, survey.character()) {}

bool Surveyor::run() {
    std::vector<dvec3> starts{project_.spawn.position};
    for (const NamedSpawn& spawn : project_.spawns) {
        starts.push_back(spawn.place.position);
    }
    for (const dvec3& start : starts) {
        const std::optional<SpawnFault> fault = checkSpawn(project_, geometry_, start);
        if (const std::optional<Footing> footing = scout_.settle(fault ? fault->remedy.value_or(start) : start)) {
            squareFor(*footing);
        }
    }
    if (!flood()) {
        return false;
    }
    std::vector<Lift> lifts = findLifts();
    std::vector<Footing> perches =
        findPerches(project_, geometry_, scout_, grid_, [&](const dvec3& place) { return !known(place); });
    while (!takeoffs_.empty()) {
        const Flights flights(scout_, grid_, std::exchange(takeoffs_, {}));
        board(lifts, flights);
        for (const Footing& perch : perches) {
            if (const std::optional<Flight> flight = known(perch.feet) ? std::nullopt : flights.to(perch.feet)) {
                squareFor(perch);
                if (flight->from.square) {
                    survey_.leaps_.push_back({*flight->from.square, perch.feet, flight->passage});
                }
            }
            if (!flood()) {
                return false;
            }
        }
        std::erase_if(perches, [&](const Footing& perch) { return known(perch.feet); });
    }
    return true;
}

bool Surveyor::goesOn() {
    constexpr std::size_t turnsBetweenReports = 256;
    const std::size_t squares = survey_.listed_.size() + survey_.plains_.size() * Survey::squaresInPlain;
    if (progress_ && turns_++ % turnsBetweenReports == 0 &&
        !progress_(static_cast<double>(squares) * grid_.spacing() * grid_.spacing())) {
        return false;
    }
    return survey_.listed_.size() < mostListedSquares && survey_.plains_.size() < mostPlains;
}

/// Returns false if it was cut short.
bool Surveyor::flood() {
    while (goesOn()) {
        if (exploredSquares_ < survey_.listed_.size()) {
            explore(exploredSquares_++);
        } else if (exploredPlains_ < survey_.plains_.size()) {
            exploreRim(exploredPlains_++);
        } else {
            return true;
        }
    }
    return false;
}

std::optional<Survey::Index> Surveyor::known(const dvec3& feet) const {
    return survey_.squareAt(grid_.columnAt(feet), feet, grid_.spacing() * 0.9);
}

std::optional<Survey::Index> Surveyor::addPlain(const Footing& footing) {
    const Grid::Column column = grid_.columnAt(footing.feet);
    const Grid::Column corner = column.cornerOf(Plain::width);
    const double height = grid_.heightOf(footing.feet);
    const auto [first, last] = rough_.equal_range(corner);
    const auto isAlike = [&](const auto& entry) { return std::abs(entry.second - height) < 6 * grid_.spacing(); };
    if (std::any_of(first, last, isAlike)) {
        return std::nullopt;
    }
    const std::optional<Plain> plain = findPlain(scout_, grid_, footing);
    if (!plain) {
        rough_.emplace(corner, height);
        return std::nullopt;
    }
    const auto number = static_cast<Index>(survey_.plains_.size());
    survey_.plains_.push_back(*plain);
    survey_.plainsByCorner_.emplace(corner, number);
    const Index middle = survey_.indexOn(number, corner.moved(Plain::width / 2, Plain::width / 2));
    takeoffs_.push_back({survey_.square(middle).feet, middle});
    return survey_.indexOn(number, column);
}

Survey::Index Surveyor::squareFor(const Footing& footing) {
    if (const std::optional<Index> index = known(footing.feet)) {
        return *index;
    }
    if (const std::optional<Index> index = addPlain(footing)) {
        return *index;
    }
    const Grid::Column column = grid_.columnAt(footing.feet);
    const bool low = footing.passage == Passage::Crawl && !scout_.canStandAt(footing.feet);
    const auto index = static_cast<Index>(survey_.listed_.size());
    survey_.listed_.push_back({{column, footing.feet, low, footing.afloat}, footing.normal, {}});
    survey_.listedByColumn_.emplace(column, index);
    if (!low) {
        takeoffs_.push_back({footing.feet, index});
    }
    return index;
}

void Surveyor::link(Index from, const std::optional<Footing>& footing) {
    if (!footing) {
        return;
    }
    const Index to = squareFor(*footing);
    std::vector<Survey::Link>& links = survey_.listed_[from].links;
    if (to != from && std::ranges::count(links, to, &Survey::Link::to) == 0) {
        links.push_back({to, footing->passage});
    }
}

void Surveyor::explore(Index index) {
    static constexpr std::array<dvec2, 8> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    const auto [column, feet, low, afloat, wasWalled] = survey_.square(index);
    bool walled = wasWalled;
    for (const dvec2& way : ways) {
        // Diagonals matter only for squeezing past something.
        if (way.x != 0 && way.y != 0 && !walled) {
            break;
        }
        const dvec3 goal = grid_.pointIn(column, feet, way);
        const dvec3 move = core::flatten(goal - feet, grid_.upAt(feet));
        const std::optional<Footing> walked = scout_.walk(feet, move, low);
        const bool arrives = walked && grid_.columnAt(walked->feet) == grid_.columnAt(goal);
        const bool drops = walked && walked->passage == Passage::Drop;
        walled = walled || (!arrives && !drops && !isEdge(feet, move));
        // A character can teeter just past a brink, which makes no square of the void beyond.
        const bool teeters =
            walked && !drops && scout_.overhangs(walked->feet) && !scout_.overhangs(feet) && isEdge(feet, move);
        link(index, teeters ? std::nullopt : walked);
        if (!low && (!arrives || drops || teeters)) {
            link(index, scout_.jump(feet, move));
        }
        if (!low && !arrives && scout_.character().crawl.enabled && !afloat) {
            const std::optional<Footing> crawled = scout_.walk(feet, move, true);
            const bool needsIt = crawled && !scout_.canStandAt(crawled->feet) && crawled->passage == Passage::Crawl;
            link(index, needsIt ? crawled : std::nullopt);
        }
    }
    survey_.listed_[index].square.walled = walled;
    if (!low) {
        link(index, scout_.climb(feet));
    }
}

void Surveyor::exploreRim(Index plain) {
    // A copy, as the list grows.
    const Plain own = survey_.plains_[plain];
    for (std::int64_t step = 0; step < Plain::width; ++step) {
        for (const std::int64_t rim : {-1, Plain::width}) {
            for (const auto& [across, along] : {std::pair(step, rim), std::pair(rim, step)}) {
                if (const dvec3 feet = own.feetAt(grid_, across, along); !known(feet)) {
                    squareFor({feet, own.normalAt(grid_, across, along), Passage::Walk, own.afloat});
                }
            }
        }
    }
}

/// Whether it is only the lack of ground that stops the character.
bool Surveyor::isEdge(const dvec3& feet, const dvec3& move) const {
    return scout_.canStandAt(feet + move) && scout_.canStandAt(feet + move / 2.0) && !scout_.settle(feet + move);
}

std::vector<Surveyor::Lift> Surveyor::findLifts() const {
    constexpr double mostStages = 200;
    std::vector<Lift> lifts;
    for (const Block& block : project_.blockout) {
        const core::Anchor* anchor = findNamed(project_.rig.anchors, block.anchor);
        const std::vector<dvec3> deck =
            anchor != nullptr && movesInPreview(*anchor) ? deckOf(block, scout_, grid_) : std::vector<dvec3>();
        if (deck.empty()) {
            continue;
        }
        Lift& lift = lifts.emplace_back(Lift{{deck.front(), anchor->preview.seconds}, {}});
        const double way = glm::length(anchor->preview.travel) + std::abs(anchor->preview.spin) / 10;
        const int stages = static_cast<int>(std::min(std::ceil(way / grid_.spacing()), mostStages));
        for (int stage = 0; stage <= stages; ++stage) {
            const AnchorPose pose = poseAlong(*anchor, stage / static_cast<double>(stages));
            const dquat turn = toGlm(pose.rotation) * glm::conjugate(glm::normalize(anchor->rotation));
            for (const dvec3& place : deck) {
                lift.places.push_back(toGlm(pose.position) + turn * (place - anchor->position));
            }
        }
    }
    return lifts;
}

/// Once it can be boarded anywhere on its way, a lift can be left from anywhere.
void Surveyor::board(std::vector<Lift>& lifts, const Flights& flights) {
    std::erase_if(lifts, [&](const Lift& lift) {
        const auto isInReach = [&](const dvec3& place) { return known(place) || flights.to(place); };
        if (std::ranges::none_of(lift.places, isInReach)) {
            return false;
        }
        survey_.rides_.push_back(lift.ride);
        for (const dvec3& place : lift.places) {
            takeoffs_.push_back({place, std::nullopt});
        }
        return true;
    });
}

} // namespace sightline::model
