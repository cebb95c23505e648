#pragma once

#include "model/character/actions.h"
#include "model/character/body.h"
#include "model/character/pose.h"
#include "model/level/scenery.h"

namespace sightline::model {

inline constexpr double stepSeconds = 1.0 / 60;

/// What the player and the camera ask of the character in one step.
struct Command {
    dvec2 move{0};
    dvec3 moveForward{0, 0, -1};
    std::optional<dvec3> bodyForward;
    Actions pressed; ///< In this step.
    Actions held;
    bool looking = false;              ///< The player is using the camera's controls.
    std::optional<std::size_t> target; ///< The thing that the camera has locked on to.
};

/// What carries over from one activity to the next.
struct Motion {
    dvec3 run{0};    ///< The level velocity that it is trying for.
    double rise = 0; ///< Upward speed.
    bool grounded = false;
    bool crawling = false;
    int jumpsLeft = 0;
};

/// One step of a character, with the ways of moving that its activities share.
struct Step {
    const CharacterSettings& settings;
    const Command& command;
    Scenery& scenery;
    CharacterPose& pose;
    Motion& motion;

    Body body() const {
        return {scenery.world(), pose.up, settings, motion.crawling};
    }

    /// How far the move stick is pushed: 0, or up to 1.
    double push() const;

    /// The level direction in which it is pushed, or else the way that the body faces.
    dvec3 wish() const;

    bool hasInput() const;

    /// From one level direction to another, in degrees. Left is positive.
    double angleBetween(const dvec3& from, const dvec3& to) const;
    dvec3 turned(const dvec3& direction, const dvec3& toward, double degreesPerSecond) const;

    /// Turns the body toward a direction, unless the camera says where it must face.
    void face(const dvec3& direction) const;

    void accelerate(const dvec3& velocity, double acceleration) const;

    /// Moves by `motion`: along the ground, or through the air.
    void travel() const;
    void land(double rise) const;

    /// What the forward whisker touches first of those things that have one of the tags.
    std::optional<SurfacePoint> feel(double reach, Tags tags) const;

private:
    void walk() const;
    void fly() const;
    void fall(double depth) const;
};

} // namespace sightline::model
