#pragma once

#include "math/box_tree.h"
#include "model/ground/grid.h"
#include "model/ground/scout.h"

namespace sightline::model {

struct Takeoff {
    dvec3 feet{0};
    std::optional<std::uint32_t> square; ///< Of the survey. Nothing on a lift.
};

struct Flight {
    Takeoff from;
    Passage passage = Passage::Jump;
};

/// How high all of a character's jumps take it.
double highestJumpOf(const CharacterSettings& character);

/// Finds straight ways through the air: by jumping, by driving off an edge, or by floating, which has no end.
class Flights {
public:
    Flights(const Scout& scout, const Grid& grid, std::vector<Takeoff> takeoffs);

    /// It tries the nearest takeoff that is high enough in each direction.
    std::optional<Flight> to(const dvec3& feet) const;

private:
    std::optional<Passage> passageBetween(const dvec3& from, const dvec3& to) const;
    std::vector<const Takeoff*> takeoffsFor(const dvec3& feet, double reach) const;
    std::optional<dvec3> flyLevel(dvec3 feet, const dvec3& toward, double most) const;
    bool isClear(const dvec3& from, const dvec3& to, double roomAbove) const;

    const Scout& scout_;
    const Grid& grid_;
    std::vector<Takeoff> takeoffs_;
    core::BoxTree tree_;
    Bounds bounds_;
    double highest_ = std::numeric_limits<double>::lowest();
};

} // namespace sightline::model
