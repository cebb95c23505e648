#pragma once

#include "model/figure/posture.h"

namespace sightline::model {

struct Limb {
    dvec3 root{0};
    dvec3 joint{0};
    dvec3 tip{0};
};

/// Two bones of equal length that reach for a goal, bent toward `bend`. They stop short of a goal that is too far.
Limb solveLimb(const dvec3& root, const dvec3& goal, double bone, const dvec3& bend);

/// A posed figure. Its joints are in the axes and at the scale of a posture.
struct Skeleton {
    static constexpr double legBone = 0.43;
    static constexpr double armBone = 0.3;

    /// Solves the limbs, and bends the torso until the hands reach.
    explicit Skeleton(const Posture& posture = {});

    dvec3 toWorld(const dvec3& joint) const {
        return origin + rotation * joint * scale;
    }

    dvec3 eye() const;

    dvec3 origin{0};
    dquat rotation{1, 0, 0, 0};
    double scale = 1;
    SubjectState state = SubjectState::Idle;

    dvec3 hips{0};
    dquat torso{1, 0, 0, 0};
    dvec3 neck{0};
    dquat head{1, 0, 0, 0};
    std::array<Limb, 2> legs;
    std::array<Limb, 2> arms;
    std::array<dquat, 2> feet{};
};

/// Upright and at rest.
Skeleton standingSkeleton(const CharacterPose& pose, double height);

} // namespace sightline::model
