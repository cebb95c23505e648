#pragma once

#include "model/character/activities.h"

#include <variant>

namespace sightline::model {

/// The stand-in that a designer drives. It steps at a fixed rate.
class Character {
public:
    Character(const Spawn& spawn, const CharacterSettings& settings, const core::WorldSettings& world,
              Scenery& scenery);

    void step(const Command& command, const CharacterSettings& settings, const core::WorldSettings& world,
              Scenery& scenery);

    /// Moves it with what it stands on.
    void carry(const Displacement& by) {
        pose_.feet = by.apply(pose_.feet);
        pose_.forward = by.rotation * pose_.forward;
    }

    /// Lets go of whatever it holds, because the scenery has been edited.
    void letGo();

    const CharacterPose& pose() const {
        return pose_;
    }

private:
    void chooseActivity(const Step& step);

    CharacterPose pose_;
    Motion motion_;
    std::variant<OnFoot, Climbing, Swimming, Driving, Pushing, Sitting, Interacting> activity_;
};

/// Upright at a spawn point.
CharacterPose standingPose(const Spawn& spawn, const core::WorldSettings& world);

} // namespace sightline::model
