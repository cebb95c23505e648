#pragma once

#include "shots/confiner.h"

namespace sightline::core {

/// Holds an orbit's camera in its confiner, and turns the view to watch the subject from there. A subject that leaves
/// the confiner may pass right below the camera.
class Confinement {
public:
    /// The arm from `anchor`, given the one that the orbit would have with no confiner.
    dvec3 hold(Index shot, const dvec3& anchor, const dvec3& freeReach, const Context& context);

    void release() {
        turn_ = {};
        isPassing_ = false;
    }

    /// How far the view is turned from the orbit's own.
    const ViewAngles& turn() const {
        return turn_;
    }

    /// Whether the subject is about to pass below, so that the view is turning round.
    bool isPassing() const {
        return isPassing_;
    }

private:
    void watch(const dvec3& free, const dvec3& held, const Context& context);

    Confiner confiner_;
    ViewAngles turn_;
    bool isPassing_ = false;
};

} // namespace sightline::core
