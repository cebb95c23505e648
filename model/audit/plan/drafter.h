#pragma once

#include "model/audit/routes.h"
#include "model/project/references.h"

namespace sightline::model {

/// Writes down the walks of one character, for one part of a plan.
class Drafter {
public:
    using Purpose = Walk::Purpose;
    using Gait = Walk::Gait;
    using Look = Walk::Look;
    using Squares = Router::Squares;

    /// A narrow screen is the first to lose the subject, and a wide one the first to cut a wall.
    enum class Shape : std::uint8_t { Any, Narrowest, Widest };

    Drafter(const Project& planned, const Territory& territory, std::size_t number, std::uint64_t seed);

    /// It picks the frame rate, and the shape where any will do.
    void add(Walk walk, Shape shape = Shape::Any);
    void add(Walk walk, const Screen& screen);

    /// Tries a shot all over some ground: on foot, jumping, end to end at speed, and for as long as it runs.
    void tryShot(const std::string& name, const Squares& ground, const dvec3& middle, const core::Names& flags);
    /// Stands until a shot that runs by itself has ended, and walks about in each of its steps.
    void waitOut(const std::string& name, const Squares& ground, const dvec3& middle, const core::Names& flags);
    void jumpAt(Survey::Index square, const core::Names& flags);
    void leap(const Survey::Leap& leap, const core::Names& flags);
    /// On foot and by vehicle, both ways.
    void race(const Route& route, const core::Names& flags);

    /// Whether it, or a shot that it holds, does not go everywhere with the subject.
    bool staysPut(const std::string& name) const;

    const Project& project;
    const Survey& survey;
    const Router router;
    std::vector<Walk> walks;

private:
    std::uint64_t keyOf(const Walk& walk) const;

    std::size_t number_;
    std::uint64_t seed_;
    std::size_t narrowest_ = 0;
    std::size_t widest_ = 0;
};

void planZone(Drafter& drafter, const core::Zone& zone, const World& world);

/// For the patches of one district. With a lane, open ground is crossed only along that row of each plain, or of
/// every fourth. Returns the area of that ground.
double planDistrict(Drafter& drafter, const std::vector<const Survey::Patch*>& patches, const World& world,
                    std::optional<int> lane);
/// What is tried once for a whole level: cues, lifts, leaps and targets.
void planSights(Drafter& drafter, const Geometry& geometry);

} // namespace sightline::model
