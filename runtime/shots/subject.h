#pragma once

#include "math/angles.h"
#include "math/easing.h"
#include "rig/settings.h"

#include <sightline/input.h>

namespace sightline::core {

/// The character being filmed, in the rig's coordinates. "Local" vectors are in its frame, where up is +Y.
struct Subject {
    dvec3 feet{0};
    dvec3 up{0, 1, 0};
    dquat frame{1, 0, 0, 0};       ///< From local to world. It is carried along, so that it never flips at a pole.
    dquat turn{1, 0, 0, 0};        ///< How `frame` turned in this update.
    dvec3 travel{0};               ///< How far it went in this update, in the world. A teleport is no travel.
    dvec3 velocity{0};             ///< Local, with only enough smoothing to bridge a physics step.
    dvec3 steadyVelocity{0};       ///< Local, level, and smooth enough to steer by.
    dvec3 steadyVelocityBefore{0}; ///< As the update began.
    double yaw = 0;                ///< Where the body faces.
    SubjectState state = SubjectState::Idle;

    dvec3 toWorld(const dvec3& local) const {
        return frame * local;
    }

    dvec3 toLocal(const dvec3& world) const {
        return glm::conjugate(frame) * world;
    }

    dvec3 above(double height) const {
        return feet + up * height;
    }

    bool isStill() const {
        return lengthSquared(velocity) < 0.05 * 0.05;
    }

    /// A point well inside the body, from which sweeps can start on the right side of every wall.
    dvec3 core(const SubjectSettings& settings) const {
        return above(settings.height * (state == SubjectState::Crawl ? 0.22 : 0.55));
    }
};

class SubjectTracker {
public:
    /// `feet` is the input's position in the rig's coordinates. `fresh` forgets all history.
    const Subject& update(const Input& input, const dvec3& feet, const WorldSettings& world, bool fresh);

    const Subject& subject() const {
        return subject_;
    }

private:
    Subject subject_;
    Spring<dvec3> steadying_;
};

} // namespace sightline::core
