#pragma once

#include "model/audit/looker.h"
#include "model/audit/routes.h"
#include "model/preview/session.h"

namespace sightline::model {

/// A simulated player, who plays one walk with the real character and camera, a frame at a time.
class Walker {
public:
    Walker(const Project& project, const Rig& rig, std::shared_ptr<const Geometry> geometry, const Territory& territory,
           const Walk& walk, const Screen& screen);

    /// False once the walk is over.
    bool step();
    /// Stands still for a moment, as a player does who has lost sight of the character.
    void linger();

    const Session& session() const {
        return *session_;
    }

    /// How often the character has been put down: at the start, and beyond each place where it was stuck.
    int placements() const {
        return placements_;
    }

    /// That of the square that it stands on, if it stands on one.
    std::optional<Territory::Cell> cell() const;

private:
    Survey::Square square(std::size_t stop) const;
    void placeAt(std::size_t stop);
    void raiseFlags();
    bool mayRaise(const std::string& flag) const;
    bool hasPassed(const Survey::Square& stop) const;
    void passStops();
    bool isStraightAhead() const;
    bool isAtBrink() const;
    std::optional<Action> abilityForRoute() const;
    std::optional<Action> jumpUpTo(double rise, bool fromTheTop);
    PlayerInput headOn();
    PlayerInput leap();
    PlayerInput finish();
    void press(PlayerInput& input, std::optional<Action> action) const;

    const Project& project_;
    Rig rig_;
    std::shared_ptr<const Geometry> geometry_;
    const Territory& territory_;
    const Survey& survey_;
    Router router_;
    const Walk& walk_;
    double aspect_;
    double dt_;
    Looker looker_;
    std::multimap<std::string, dvec3> speakers_; ///< By the flags whose cues film them.
    std::optional<Session> session_;
    int placements_ = 0;
    std::size_t next_ = 0; ///< The stop of the route that it is heading for.
    double nearest_ = 0;   ///< That it has been to that stop.
    double stalled_ = 0;   ///< Seconds since it last got nearer.
    double sinceStop_ = 0;
    double sinceEnd_ = 0;
    double lingersUntil_ = 0;
    std::optional<dvec3> lingeredAt_;
    int jumps_ = 0; ///< Made at the route's end.
    double jumpedAt_ = 0;
    double takeoffHeight_ = 0;
    Actions pressed_;
};

} // namespace sightline::model
