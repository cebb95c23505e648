#pragma once

#include "model/ground/flights.h"
#include "model/ground/survey.h"

namespace sightline::model {

/// Fills a survey: on foot as far as that goes, then by lift and through the air, and on foot again from there.
class Surveyor {
public:
    Surveyor(Survey& survey, const Project& project, const Geometry& geometry, const Progress& progress);

    /// Returns whether it came to the end of the ground.
    bool run();

private:
    using Index = Survey::Index;

    /// Something that rides an anchor, with the places that its deck passes.
    struct Lift {
        Survey::Ride ride;
        std::vector<dvec3> places;
    };

    std::optional<Index> known(const dvec3& feet) const;
    std::optional<Index> addPlain(const Footing& footing);
    Index squareFor(const Footing& footing);
    void link(Index from, const std::optional<Footing>& footing);
    void explore(Index index);
    void exploreRim(Index plain);
    bool isEdge(const dvec3& feet, const dvec3& move) const;
    bool goesOn();
    bool flood();
    std::vector<Lift> findLifts() const;
    void board(std::vector<Lift>& lifts, const Flights& flights);

    Survey& survey_;
    const Project& project_;
    const Geometry& geometry_;
    const Progress& progress_;
    const Grid& grid_;
    Scout scout_;
    Index exploredSquares_ = 0;
    Index exploredPlains_ = 0;
    std::size_t turns_ = 0;
    /// The heights at which a block is known to be no plain.
    std::unordered_multimap<Grid::Column, double, Grid::Hash> rough_;
    std::vector<Takeoff> takeoffs_; ///< Those from which no flight has been tried yet.
};

} // namespace sightline::model
