#include "model/preview/session.h"

#include "model/level/anchor_motion.h"
#include "model/level/naming_world.h"
#include "model/project/objects.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/component_wise.hpp>

namespace sightline::model {
namespace {

bool usesCamera(const PlayerInput& player) {
    const Buttons& buttons = player.buttons;
    return player.stick != dvec2(0) || player.mouse != dvec2(0) || player.zoom != 0 || buttons.target ||
           buttons.center || buttons.steer;
}

} // namespace

Session::Session(const Project& project, const Rig& rig, std::shared_ptr<const Geometry> geometry, const Spawn& start,
                 Id character)
    : scenery_(geometry), settings_(characterOf(project, character)),
      character_(start, settings_, project.rig.world, scenery_), previous_(character_.pose()), figure_(previous_),
      rig_(rig), director_(rig) {
    adopt(project, std::nullopt, std::move(geometry));
}

void Session::adopt(const Project& project, const std::optional<Rig>& rig, std::shared_ptr<const Geometry> geometry) {
    if (geometry.get() != &scenery_.geometry()) {
        scenery_.adopt(std::move(geometry));
        character_.letGo();
    }
    world_ = project.rig.world;
    spawn_ = project.spawn;
    characters_ = project.characters;
    anchors_ = project.rig.anchors;
    poseAnchors(time_);
    input_.anchors = anchorPoses_;
    settings_ = characterOf(project, settings_.id);
    if (rig) {
        rig_ = *rig;
        director_.setRig(*rig);
    }
}

bool Session::switchCharacter(const std::string& name) {
    const CharacterSettings* named = findNamed(characters_, name);
    if (named != nullptr) {
        settings_ = *named;
    }
    return named != nullptr;
}

void Session::nextCharacter() {
    if (const CharacterSettings* current = findIn(characters_, settings_.id)) {
        settings_ = current == &characters_.back() ? characters_.front() : *std::next(current);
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
    pressed_.bits |= player.actions.bits & ~held_.bits;
    held_ = player.actions;
    looked_ = looked_ || usesCamera(player);
    time_ += dt;
    owed_ += dt;
    bool teleported = false;
    while (owed_ > core::timeSlack) {
        owed_ -= stepSeconds;
        teleported = stepCharacter(player) || teleported;
    }
    const double unseen = unseenShare();
    figure_ = character_.pose();
    figure_.feet = core::between(figure_.feet, previous_.feet, unseen);
    figure_.forward = core::directionOr(core::between(figure_.forward, previous_.forward, unseen), figure_.forward);
    const bool inHead = frame_ != nullptr && frame_->perspective == Perspective::First;
    animator_.update(figure_, settings_, scenery_.world(), inHead ? std::optional(frame_->pitch) : std::nullopt, dt);
    film(player, dt, teleported);
}

/// How much of the character's last step lies in the future.
double Session::unseenShare() const {
    return std::max(-owed_ / stepSeconds, 0.0);
}

/// Returns whether the character fell out of the level, and was put back.
bool Session::stepCharacter(const PlayerInput& player) {
    Command command{player.move, character_.pose().forward,     {}, std::exchange(pressed_, {}),
                    held_,       std::exchange(looked_, false), {}};
    if (frame_ != nullptr) {
        command.moveForward = toGlm(frame_->moveForward);
        command.bodyForward = frame_->hasBodyForward ? std::optional(toGlm(frame_->bodyForward)) : std::nullopt;
        command.target = frame_->hasTarget ? std::optional(static_cast<std::size_t>(frame_->target)) : std::nullopt;
    }
    previous_ = character_.pose();
    poseAnchors(time_ - owed_);
    ride();
    character_.step(command, settings_, world_, scenery_);

    constexpr double fallenDepth = 20;
    const double coreRadius = std::min(glm::distance(spawn_.position, world_.center) / 4, 2.0);
    const double bottom = std::min(scenery_.geometry().bounds().min.y, spawn_.position.y);
    const dvec3& feet = character_.pose().feet;
    const bool fallen = world_.shape == core::WorldShape::Flat ? feet.y < bottom - fallenDepth
                                                               : glm::distance(feet, world_.center) < coreRadius;
    if (fallen) {
        character_ = Character(spawn_, settings_, world_, scenery_);
        previous_ = character_.pose();
        animator_ = {};
    }
    return fallen;
}

/// Carries the character with what it stands on. A jump keeps that speed, until a wall or the ground takes it.
void Session::ride() {
    const dvec3& feet = previous_.feet;
    std::optional<Displacement> carried = scenery_.ride(anchorPoses_, feet);
    if (previous_.state == SubjectState::Jump || previous_.state == SubjectState::Fall) {
        const dvec3 middle = feet + previous_.up * (settings_.body.height / 2);
        const Filter solid{tag::foliage | tag::water | tag::item};
        const bool drifts =
            drift_ != dvec3(0) &&
            !scenery_.world().sweep(toPlain(middle), toPlain(middle + drift_), settings_.body.radius, solid).found;
        carried = drifts ? std::optional(Displacement{noRotation, drift_}) : std::nullopt;
    }
    drift_ = carried ? core::flatten(carried->apply(feet) - feet, previous_.up) : dvec3(0);
    if (!carried) {
        platform_.reset();
        return;
    }
    character_.carry(*carried);
    animator_.carry(*carried);
    const core::Rigid before = platform_ ? platform_->now : core::Rigid{noRotation, feet};
    const core::Rigid now{glm::normalize(carried->rotation * before.turn), carried->apply(before.move)};
    platform_ = {now, before};
}

void Session::poseAnchors(double time) {
    anchorPoses_.clear();
    const CharacterPose& pose = character_.pose();
    for (const core::Anchor& anchor : anchors_) {
        const bool follows = anchor.preview.speaker && pose.gesture == Gesture::Talking;
        if (const std::optional<std::size_t> speaker = follows ? scenery_.nearest(pose.feet, "npc") : std::nullopt) {
            constexpr double middleToChin = 0.55;
            anchorPoses_.push_back({anchor.name.c_str(), toPlain(scenery_.centerOf(*speaker) + pose.up * middleToChin),
                                    toPlain(anchor.rotation)});
        } else if (movesInPreview(anchor)) {
            anchorPoses_.push_back(previewPose(anchor, time));
        }
    }
}

void Session::listTargets() {
    if (std::exchange(targetsVersion_, scenery_.version()) == scenery_.version()) {
        return;
    }
    targets_.clear();
    targetDetails_.clear();
    for (std::size_t thing = 0; thing < scenery_.geometry().things().size(); ++thing) {
        if (scenery_.has(thing, "target")) {
            targets_.push_back({static_cast<std::int64_t>(thing), toPlain(scenery_.centerOf(thing))});
            targetDetails_.push_back({.size = glm::compMax(scenery_.geometry().things()[thing].bounds.size()) / 2});
        }
    }
}

void Session::listFlags(const PlayerInput& player) {
    flagNames_.clear();
    for (const std::string& flag : flags_) {
        flagNames_.push_back(flag.c_str());
    }
    if (figure_.gesture == Gesture::Talking) {
        flagNames_.push_back(dialogueFlag);
    }
    if (player.aims) {
        flagNames_.push_back(aimFlag);
    }
}

void Session::listParameters() {
    namedParameters_.clear();
    for (const auto& [name, value] : parameters_) {
        namedParameters_.push_back({name.c_str(), value});
    }
}

void Session::film(const PlayerInput& player, double dt, bool teleported) {
    listFlags(player);
    listParameters();
    listTargets();
    const PlayerInput before = std::exchange(lastPlayer_, player);
    otherShoulder_ = otherShoulder_ != (player.swapsShoulder && !before.swapsShoulder);
    const Skeleton& skeleton = animator_.skeleton();
    input_ = {};
    input_.dt = dt;
    input_.position = toPlain(figure_.feet);
    input_.forward = toPlain(figure_.forward);
    input_.height = settings_.body.height;
    if (platform_) {
        const auto& [now, before] = *platform_;
        input_.hasPlatform = true;
        input_.platformPosition = toPlain(core::between(now.move, before.move, unseenShare()));
        input_.platformRotation = toPlain(glm::slerp(now.turn, before.turn, unseenShare()));
    }
    input_.hasVelocity = true;
    input_.velocity = toPlain(figure_.velocity);
    input_.hasHead = true;
    input_.headPosition = toPlain(skeleton.toWorld(skeleton.eye()));
    input_.headRotation = toPlain(skeleton.rotation * skeleton.head);
    input_.state = figure_.state;
    input_.move = toPlain(player.move);
    input_.stick = toPlain(player.stick);
    input_.mouse = toPlain(player.mouse);
    input_.zoom = player.zoom;
    input_.buttons = player.buttons;
    input_.player = player_;
    input_.flags = flagNames_;
    shotNames_ = {enabledShot_.c_str()};
    input_.shots = shotNames_;
    input_.targets = targets_;
    input_.targetDetails = targetDetails_;
    input_.parameters = namedParameters_;
    input_.otherShoulder = otherShoulder_;
    input_.skip = player.skips && !before.skips;
    poseAnchors(time_);
    input_.anchors = anchorPoses_;
    if (std::exchange(fires_, false)) {
        impulses_[0].position = input_.position;
        input_.impulses = impulses_;
    }
    input_.aspect = aspect_;
    input_.teleport = teleported;
    input_.skipWaiting = std::exchange(skipWaiting_, false);
    frame_ = &director_.update(input_, NamingWorld(rig_, scenery_));
}

} // namespace sightline::model
