#include "shots/subject.h"

#include "rig/compiled_rig.h"

namespace sightline::core {
namespace {

constexpr double derivedVelocityRate = 40;
constexpr double steadySeconds = 0.25;
constexpr double topSpeed = 1e4;

} // namespace

const Subject& SubjectTracker::update(const Input& input, const dvec3& feet, const WorldSettings& world, bool fresh) {
    if (fresh) {
        *this = {};
    }
    Subject& subject = subject_;
    subject.travel = dvec3(0);
    subject.turn = noRotation;
    const bool placed = fresh || input.teleport;
    if (input.dt == 0 && !placed) {
        return subject;
    }

    const dvec3 up = directionOr(toGlm(input.up), upAt(world, feet));
    if (up != subject.up) {
        subject.turn = rotationBetween(subject.frame * unitY, up);
        subject.frame = glm::normalize(subject.turn * subject.frame);
        subject.up = up;
    }
    if (!placed) {
        subject.travel = feet - subject.feet;
    }
    subject.feet = feet;
    subject.state = input.state;
    const dvec3 forward = subject.toLocal(toGlm(input.forward));
    if (horizontalLength(forward) > 1e-6) {
        subject.yaw = yawOf(forward);
    }

    dvec3 measured = subject.velocity;
    if (input.hasVelocity) {
        measured = limitLength(subject.toLocal(toGlm(input.velocity)), topSpeed);
        subject.velocity = measured;
    } else if (!placed) {
        measured = limitLength(subject.toLocal(subject.travel) / std::max(input.dt, 1e-9), topSpeed);
        subject.velocity = between(subject.velocity, measured, decayShare(derivedVelocityRate, input.dt));
        if (lengthSquared(subject.velocity) < 1e-18) {
            subject.velocity = dvec3(0);
        }
    }
    subject.steadyVelocityBefore = subject.steadyVelocity;
    if (!placed) {
        const dvec3 level = flatten(measured, unitY);
        subject.steadyVelocity = steadying_.step(subject.steadyVelocity, level, steadySeconds, input.dt);
    }
    return subject;
}

} // namespace sightline::core
