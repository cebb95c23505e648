#pragma once

#include "shots/confiner.h"

namespace sightline::core {

/// An orbit's arm as its confiner leaves it, and the turn that watches the subject from there. A subject that leaves
/// the confiner may pass right below the camera.
class ConfinedArm {
public:
    /// The arm from `anchor`, given the one that the orbit would have with no confiner.
    dvec3 hold(Index shot, const dvec3& anchor, const dvec3& freeReach, double fov, const Context& context);

    /// How far the view is turned from the orbit's own.
    const ViewAngles& turn() const {
        return turn_;
    }

    bool isAboutToBePassed() const {
        return isAboutToBePassed_;
    }

private:
    /// From the camera to the subject, in the subject's axes.
    struct Sights {
        dvec3 free;
        dvec3 held;
    };

    void measureDrift(const Sights& sights, const Context& context);
    void watch(const Sights& sights, double fov, const Context& context);

    Confiner confiner_;
    std::optional<Sights> last_;
    dvec3 drift_{0}; ///< The subject's level velocity past the camera, as far as the confiner causes it.
    ViewAngles turn_;
    double headStart_ = 0; ///< How far the view has turned off the subject, to be ready for it to pass.
    bool isAboutToBePassed_ = false;
};

} // namespace sightline::core
