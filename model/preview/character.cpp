#include "model/preview/character.h"

#include "rig/compiled_rig.h"

namespace sightline::model {
namespace {

constexpr double dt = Character::stepSeconds;
constexpr double walkSpeed = 2.5;
constexpr double runSpeed = 6;
constexpr double fullPush = 0.9;
constexpr double leastPush = 0.05;
constexpr double groundAcceleration = 60;
constexpr double airAcceleration = 18;
constexpr double turnSpeed = 900;
constexpr double gravity = 24;
constexpr double fastestFall = 50;
constexpr double jumpHeight = 1.5;
constexpr int jumps = 2;

/// A jump from rest must still be able to reach the ledge in front of it.
constexpr double leastAirSpeed = 1.5;

dvec3 anyLevelDirection(const dvec3& up) {
    return core::rotationBetween(unitY, up) * -unitZ;
}

} // namespace

Character::Character(const Spawn& spawn, const core::WorldSettings& settings, const World& world) {
    pose_.feet = spawn.position;
    pose_.up = core::upAt(settings, spawn.position);
    pose_.forward = core::directionOr(core::flatten(spawn.forward, pose_.up), anyLevelDirection(pose_.up));
    if (const auto ground = Body(world, pose_.up).ground(pose_.feet, Body::stepHeight); ground && ground->walkable) {
        land(ground->rise);
    }
}

void Character::step(const Command& command, const core::WorldSettings& settings, const World& world) {
    const dvec3 up = core::upAt(settings, pose_.feet);
    const dquat turn = core::rotationBetween(pose_.up, up);
    pose_.up = up;
    pose_.forward = glm::normalize(core::flatten(turn * pose_.forward, up));
    run_ = core::flatten(turn * run_, up);

    if (grounded_) {
        airSpeedLimit_ = std::max(glm::length(run_), leastAirSpeed);
    }
    if (command.jump && jumpsLeft_ > 0) {
        --jumpsLeft_;
        climb_ = std::sqrt(2 * gravity * jumpHeight);
        grounded_ = false;
    }
    steer(command);

    const Body body(world, up);
    const dvec3 start = pose_.feet;
    pose_.feet = body.separate(pose_.feet);
    if (grounded_) {
        walk(body);
    } else {
        fly(body);
    }

    const dvec3 level = core::flatten(pose_.feet - start, up);
    pose_.velocity = level / dt + up * climb_;
    pose_.stride += grounded_ ? glm::length(level) : 0;
    const double push = glm::length(command.move);
    if (!grounded_) {
        pose_.state = climb_ > 0 ? SubjectState::Jump : SubjectState::Fall;
    } else if (push < leastPush) {
        pose_.state = SubjectState::Idle;
    } else {
        pose_.state = push < fullPush ? SubjectState::Walk : SubjectState::Run;
    }
}

void Character::steer(const Command& command) {
    const dvec3& up = pose_.up;
    const dvec3 ahead = core::directionOr(core::flatten(command.moveForward, up), pose_.forward);
    const double push = glm::length(command.move);
    dvec3 wanted{0};
    dvec3 facing = pose_.forward;
    if (push >= leastPush) {
        facing = (ahead * command.move.y + glm::cross(ahead, up) * command.move.x) / push;
        wanted = facing * (push < fullPush ? walkSpeed : runSpeed);
    }
    if (grounded_) {
        run_ += core::limitLength(wanted - run_, groundAcceleration * dt);
    } else if (push >= leastPush) {
        run_ = core::limitLength(run_ + core::limitLength(wanted - run_, airAcceleration * dt), airSpeedLimit_);
    }

    if (command.bodyForward) {
        pose_.forward = core::directionOr(core::flatten(*command.bodyForward, up), pose_.forward);
        return;
    }
    const double gap =
        core::atanDegrees(glm::dot(glm::cross(pose_.forward, facing), up), glm::dot(pose_.forward, facing));
    pose_.forward = glm::angleAxis(glm::radians(std::clamp(gap, -turnSpeed * dt, turnSpeed * dt)), up) * pose_.forward;
}

void Character::walk(const Body& body) {
    dvec3 move = run_ * dt;
    // The second try goes along the foot of whatever was too steep or too low for the first.
    for (int attempt = 0; attempt < 2; ++attempt) {
        const dvec3 feet = body.slide(pose_.feet, move);
        const std::optional<Body::Ground> ground = body.ground(feet, Body::stepHeight + 0.01);
        if (!ground || (!ground->walkable && ground->rise <= 0)) {
            pose_.feet = feet;
            grounded_ = false;
            return;
        }
        const bool fits = ground->rise <= 1e-6 || body.headroom(feet, ground->rise) >= ground->rise;
        if (ground->walkable && fits) {
            pose_.feet = ground->rise < 0 ? body.drop(feet, -ground->rise) : feet + pose_.up * ground->rise;
            return;
        }
        move = core::flatten(move, core::directionOr(core::flatten(ground->normal, pose_.up), pose_.forward));
    }
}

void Character::fly(const Body& body) {
    const double rise = (climb_ - gravity * dt / 2) * dt;
    climb_ = std::max(climb_ - gravity * dt, -fastestFall);
    pose_.feet = body.slide(pose_.feet, run_ * dt);
    if (rise > 0) {
        const double room = body.headroom(pose_.feet, rise);
        pose_.feet += pose_.up * room;
        climb_ = room < rise ? 0 : climb_;
        return;
    }

    const dvec3 start = pose_.feet;
    const std::optional<Body::Ground> ground = body.ground(start, -rise);
    if (ground && ground->walkable) {
        land(ground->rise > 0 ? body.headroom(start, ground->rise) : ground->rise);
        return;
    }
    if (ground) {
        // Too steep to stand on: the feet slide down it, and it cannot be pushed into.
        const dvec3 downhill = core::directionOr(core::flatten(ground->normal, pose_.up), pose_.forward);
        run_ -= downhill * std::min(glm::dot(run_, downhill), 0.0);
        pose_.feet = body.slide(start, downhill * std::min(ground->rise - rise, Body::radius / 2));
        const std::optional<Body::Ground> below = body.ground(pose_.feet, -rise);
        pose_.feet = body.drop(pose_.feet, below ? std::max(-below->rise, 0.0) : -rise);
    } else {
        pose_.feet = body.drop(start, -rise);
    }
    // Wedged in a crevice, it can stand, and so jump out.
    constexpr double wedgedSpeed = -4;
    if (climb_ < wedgedSpeed && glm::dot(start - pose_.feet, pose_.up) < 1e-4) {
        land(0);
    }
}

void Character::land(double rise) {
    pose_.feet += pose_.up * rise;
    grounded_ = true;
    climb_ = 0;
    jumpsLeft_ = jumps;
}

} // namespace sightline::model
