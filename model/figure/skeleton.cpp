#include "model/figure/skeleton.h"

namespace sightline::model {
namespace {

const dvec3 toShoulder{0.2, 0.5, 0};
const dvec3 toNeck{0, 0.57, 0};
const dvec3 toHipJoint{0.09, -0.02, 0};

dquat about(const dvec3& axis, double degrees) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

dvec3 onSide(const dvec3& right, std::size_t index) {
    return {index == 0 ? -right.x : right.x, right.y, right.z};
}

/// Turns the torso about the hips toward each hand's goal that its arm alone cannot reach.
dquat bendToReach(dquat torso, const Posture& posture) {
    constexpr int passes = 4;
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t index = 0; index < 2; ++index) {
            const dvec3 shoulder = torso * onSide(toShoulder, index);
            const dvec3 goal = posture.hands.at(index) - posture.hips;
            const double excess = glm::distance(shoulder, goal) - 2 * Skeleton::armBone;
            if (excess > 0) {
                const dvec3 moved = shoulder + core::limitLength(goal - shoulder, excess);
                torso = core::rotationBetween(glm::normalize(shoulder), core::directionOr(moved, unitY)) * torso;
            }
        }
    }
    return torso;
}

} // namespace

Limb solveLimb(const dvec3& root, const dvec3& goal, double bone, const dvec3& bend) {
    const dvec3 reach = core::limitLength(goal - root, 2 * bone);
    const dvec3 along = core::directionOr(reach, -unitY);
    const double bulge = std::sqrt(std::max(bone * bone - core::lengthSquared(reach) / 4, 0.0));
    const dvec3 aside = core::directionOr(core::flatten(bend, along), core::rotationBetween(unitY, along) * unitX);
    return {root, root + reach / 2.0 + aside * bulge, root + reach};
}

Skeleton::Skeleton(const Posture& posture) : hips(posture.hips) {
    const dquat leaning =
        about(unitX, -posture.torso.x) * about(unitZ, posture.torso.z) * about(unitY, posture.torso.y);
    torso = bendToReach(leaning, posture);
    neck = hips + torso * toNeck;
    head = core::viewRotation(posture.head.y, posture.head.x);
    for (std::size_t index = 0; index < 2; ++index) {
        const dvec3 elbow = torso * onSide({0.5, -0.4, 1}, index);
        arms.at(index) = solveLimb(hips + torso * onSide(toShoulder, index), posture.hands.at(index), armBone, elbow);
        legs.at(index) = solveLimb(hips + onSide(toHipJoint, index), posture.ankles.at(index), legBone, posture.knees);
        feet.at(index) = about(unitX, -posture.toes);
    }
}

dvec3 Skeleton::eye() const {
    return neck + head * dvec3(0, 0.15, -0.1);
}

Skeleton standingSkeleton(const CharacterPose& pose, double height) {
    Skeleton skeleton;
    skeleton.origin = pose.feet;
    skeleton.rotation = core::lookRotation(pose.forward, pose.up);
    skeleton.scale = height / figureHeight;
    return skeleton;
}

} // namespace sightline::model
