#pragma once

#include "model/level/geometry.h"
#include "model/preview/character.h"
#include "model/preview/player_input.h"

#include <sightline/director.h>

#include <set>

namespace sightline::model {

/// The preview, which is a game like any other: a character, filmed by an exported rig through the public interface.
class Session {
public:
    Session(const Project& project, const Rig& rig, std::shared_ptr<const Geometry> geometry, const Spawn& start);
    Session(const Session&) = delete;

    /// Carries on with an edited project. Without a rig, the last one stays.
    void adopt(const Project& project, const std::optional<Rig>& rig, std::shared_ptr<const Geometry> geometry);

    /// Steps the character as often as `dt` needs, and updates the camera once.
    void advance(const PlayerInput& player, double dt);

    void setFlag(const std::string& flag, bool raised);

    const std::set<std::string>& flags() const {
        return flags_;
    }

    /// Enables one shot by name, as a game would. Empty enables none.
    void enableShot(const std::string& shot) {
        enabledShot_ = shot;
    }

    /// At the next update, moves the waiting clock on to the next thing that it would do.
    void skipWaiting() {
        skipWaiting_ = true;
    }

    /// What the director was last told. It lasts until the next change to the session.
    const Input& input() const {
        return input_;
    }

    /// There is none before the first `advance`.
    const Frame& frame() const {
        return *frame_;
    }

    Director& director() {
        return director_;
    }

    const Director& director() const {
        return director_;
    }

    /// Between the character's last two steps.
    const Character::Pose& figure() const {
        return figure_;
    }

    const std::vector<Target>& targets() const {
        return targets_;
    }

    double time() const {
        return time_;
    }

private:
    bool stepCharacter(const PlayerInput& player);
    void film(const PlayerInput& player, double dt, bool teleported);

    std::shared_ptr<const Geometry> geometry_;
    core::WorldSettings world_;
    Spawn spawn_;
    Character character_;
    Character::Pose previous_;
    Character::Pose figure_;
    double owed_ = 0; ///< Time that the character has yet to step through.
    bool jumpHeld_ = false;
    bool jumpPending_ = false;

    Director director_;
    Input input_;
    const Frame* frame_ = nullptr;
    std::set<std::string> flags_;
    std::vector<const char*> flagNames_;
    std::string enabledShot_;
    std::array<const char*, 1> shotNames_{};
    std::vector<Target> targets_;
    bool skipWaiting_ = false;

    double time_ = 0;
};

} // namespace sightline::model
