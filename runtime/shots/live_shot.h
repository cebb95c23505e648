#pragma once

#include "shots/first_person_shot.h"
#include "shots/fixed_shot.h"
#include "shots/orbit/orbit_shot.h"

#include <variant>

namespace sightline::core {

/// A shot of any kind, with the state that it keeps while it is live.
class LiveShot {
public:
    LiveShot() = default;

    /// Starts a shot in its settled pose. `facing` is where the picture looks now, which first person takes over.
    LiveShot(Index index, const View& view, const ViewAngles& facing, const Context& context);

    void update(const Context& context);

    /// The view that this shot hands to the next, given the one that it was handed.
    View handOn(const View& view, const Subject& subject) const;

    /// The view to store in a saved game.
    View currentView(const View& view) const;

    std::span<const Target> nearTargets() const;

    /// Follows the shot to its place in an edited rig. False if it is gone, or is now of another kind.
    bool rebind(const CompiledRig& before, const CompiledRig& after);

    Index index() const {
        return index_;
    }

    const Pose& pose() const {
        return pose_;
    }

    const ShotReport& report() const {
        return report_;
    }

private:
    Index index_ = none;
    std::variant<FixedShot, OrbitShot, FirstPersonShot> shot_;
    Pose pose_;
    ShotReport report_;
};

} // namespace sightline::core
