#include "model/preview/session.h"

#include "math/easing.h"
#include "rig/tags.h"

namespace sightline::model {

Session::Session(const Project& project, const Rig& rig, std::shared_ptr<const Geometry> geometry, const Spawn& start)
    : character_(start, project.rig.world, geometry->world()), previous_(character_.pose()), figure_(previous_),
      director_(rig) {
    adopt(project, std::nullopt, std::move(geometry));
}

void Session::adopt(const Project& project, const std::optional<Rig>& rig, std::shared_ptr<const Geometry> geometry) {
    geometry_ = std::move(geometry);
    world_ = project.rig.world;
    spawn_ = project.spawn;
    targets_.clear();
    for (std::size_t index = 0; index < project.blockout.size(); ++index) {
        const Block& block = project.blockout[index];
        if ((core::TagTable().bits(block.tags) & tag::target) != 0) {
            targets_.push_back({static_cast<std::int64_t>(index), toPlain(block.position)});
        }
    }
    if (rig) {
        director_.setRig(*rig);
    }
}

void Session::setFlag(const std::string& flag, bool raised) {
    if (raised) {
        flags_.insert(flag);
    } else {
        flags_.erase(flag);
    }
}

void Session::advance(const PlayerInput& player, double dt) {
    // A press that falls between two steps must not be lost.
    jumpPending_ = jumpPending_ || (player.jump && !jumpHeld_);
    jumpHeld_ = player.jump;
    time_ += dt;
    owed_ += dt;
    bool teleported = false;
    while (owed_ > core::timeSlack) {
        owed_ -= Character::stepSeconds;
        teleported = stepCharacter(player) || teleported;
    }
    const double unseen = std::max(-owed_ / Character::stepSeconds, 0.0);
    figure_ = character_.pose();
    figure_.feet = core::between(figure_.feet, previous_.feet, unseen);
    figure_.forward = core::directionOr(core::between(figure_.forward, previous_.forward, unseen), figure_.forward);
    figure_.stride = core::between(figure_.stride, previous_.stride, unseen);
    film(player, dt, teleported);
}

/// Returns whether the character fell out of the level, and was put back.
bool Session::stepCharacter(const PlayerInput& player) {
    Character::Command command{player.move, character_.pose().forward, std::nullopt,
                               std::exchange(jumpPending_, false)};
    if (frame_ != nullptr) {
        command.moveForward = toGlm(frame_->moveForward);
        command.bodyForward = frame_->hasBodyForward ? std::optional(toGlm(frame_->bodyForward)) : std::nullopt;
    }
    previous_ = character_.pose();
    character_.step(command, world_, geometry_->world());

    constexpr double fallenDepth = 20;
    const double bottom = std::min(geometry_->bounds().min.y, spawn_.position.y);
    const dvec3& feet = character_.pose().feet;
    const bool fallen =
        world_.shape == core::WorldShape::Flat ? feet.y < bottom - fallenDepth : glm::distance(feet, world_.center) < 1;
    if (fallen) {
        character_ = Character(spawn_, world_, geometry_->world());
        previous_ = character_.pose();
    }
    return fallen;
}

void Session::film(const PlayerInput& player, double dt, bool teleported) {
    flagNames_.clear();
    for (const std::string& flag : flags_) {
        flagNames_.push_back(flag.c_str());
    }
    input_ = {};
    input_.dt = dt;
    input_.position = toPlain(figure_.feet);
    input_.forward = toPlain(figure_.forward);
    input_.hasVelocity = true;
    input_.velocity = toPlain(figure_.velocity);
    input_.state = figure_.state;
    input_.move = toPlain(player.move);
    input_.stick = toPlain(player.stick);
    input_.mouse = toPlain(player.mouse);
    input_.zoom = player.zoom;
    input_.buttons = player.buttons;
    input_.flags = flagNames_;
    shotNames_ = {enabledShot_.c_str()};
    input_.shots = shotNames_;
    input_.targets = targets_;

    input_.teleport = teleported;
    input_.skipWaiting = std::exchange(skipWaiting_, false);
    frame_ = &director_.update(input_, geometry_->world());
}

} // namespace sightline::model
