#pragma once

#include "model/document/project.h"
#include "model/preview/body.h"

#include <sightline/input.h>

namespace sightline::model {

/// The stand-in that a designer drives. It steps at a fixed rate.
class Character {
public:
    static constexpr double stepSeconds = 1.0 / 60;

    struct Command {
        dvec2 move{0};
        dvec3 moveForward{0, 0, -1};
        std::optional<dvec3> bodyForward;
        bool jump = false; ///< Pressed in this step, not held.
    };

    struct Pose {
        dvec3 feet{0};
        dvec3 forward{0, 0, -1};
        dvec3 up{0, 1, 0};
        dvec3 velocity{0};
        SubjectState state = SubjectState::Idle;
        double stride = 0; ///< How far it has walked, for the swing of its limbs.
    };

    Character(const Spawn& spawn, const core::WorldSettings& settings, const World& world);

    void step(const Command& command, const core::WorldSettings& settings, const World& world);

    const Pose& pose() const {
        return pose_;
    }

private:
    void steer(const Command& command);
    void walk(const Body& body);
    void fly(const Body& body);
    void land(double rise);

    Pose pose_;
    dvec3 run_{0};     ///< The level velocity that it is trying for.
    double climb_ = 0; ///< Upward speed.
    bool grounded_ = false;
    int jumpsLeft_ = 0;
    double airSpeedLimit_ = 0;
};

} // namespace sightline::model
