#include "director/blend.h"

#include "rig/curves.h"

namespace sightline::core {
namespace {

/// Moves a frozen pose with the subject, as far as the shots in it would have moved.
void carryPose(Pose& pose, const Subject& subject) {
    const dquat turn = glm::slerp(noRotation, subject.turn, pose.attachment);
    const dvec3 feetBefore = subject.feet - subject.travel;
    pose.position = feetBefore + turn * (pose.position - feetBefore) + subject.travel * pose.attachment;
    pose.rotation = glm::normalize(turn * pose.rotation);
    pose.focus = subject.feet + subject.turn * (pose.focus - feetBefore);
}

bool bothFollow(const Pose& a, const Pose& b) {
    return a.attachment == 1 && b.attachment == 1;
}

} // namespace

bool Blend::start(const LiveShot& from, const Pose& to, const BlendRule& rule, const Context& context) {
    outgoing_ = from;
    frozen_ = false;
    tether_ = {};
    return begin(to, rule.seconds, context);
}

bool Blend::startFrozen(const Pose& shown, const Motion& motion, const Pose& to, const BlendRule& rule, double seconds,
                        const Context& context) {
    // A wall that holds the camera in goes on holding it.
    const bool interrupts = progress_ < 1 && bothFollow(shown, to);
    frozen_ = true;
    tether_ = interrupts ? tether_ : Tether();
    snapshot_ = shown;
    motion_ = motion;
    inertia_ = rule.inertia;
    carry(context);
    return begin(to, seconds, context);
}

bool Blend::begin(const Pose& to, double seconds, const Context& context) {
    seconds_ = seconds;
    elapsed_ = 0;
    progress_ = 0;
    weight_ = 0;
    weightAtPlan_ = 0;
    onPath_.reset();

    const bool clear = path_.plan(from(), to, context.subject, context.clearedAspect, context.scene);
    // Two cameras that follow the subject can always fall back on the line to it.
    return clear || bothFollow(from(), to);
}

void Blend::carry(const Context& context) {
    if (!frozen_) {
        outgoing_.update(context);
        return;
    }
    if (context.dt == 0) {
        return;
    }
    carryPose(snapshot_, context.subject);
    if (inertia_ > 0) {
        const double rate = 3 / inertia_;
        const double share = decayShare(rate, context.dt);
        const dvec3 turn = motion_.spin * (share / rate);
        snapshot_.position += motion_.velocity * (share / rate);
        snapshot_.rotation = glm::angleAxis(glm::length(turn), directionOr(turn, unitY)) * snapshot_.rotation;
        motion_ = {motion_.velocity * (1 - share), motion_.spin * (1 - share)};
    }
}

void Blend::turnWithView(double yaw, const Subject& subject) {
    if (yaw == 0 || (!frozen_ && outgoing_.report().lookedYaw != 0)) {
        return;
    }
    if (!frozen_) {
        frozen_ = true;
        snapshot_ = outgoing_.pose();
        inertia_ = 0;
    }
    const dquat turn = glm::angleAxis(glm::radians(yaw), subject.up);
    snapshot_.position = subject.feet + turn * (snapshot_.position - subject.feet);
    snapshot_.focus = subject.feet + turn * (snapshot_.focus - subject.feet);
    snapshot_.rotation = glm::normalize(turn * snapshot_.rotation);
}

/// An arc flips when one of its ends passes right over the subject.
bool Blend::leaps(const Pose& next, double dt, const Context& context) {
    constexpr double metresPerDegree = 0.05;
    constexpr double briskSpeed = 25;
    constexpr double suddenGain = 3;
    if (!onPath_ || dt == 0 || toGlm(context.input.mouse) != dvec2(0)) {
        pace_.reset();
        return false;
    }
    const double moved = glm::distance(next.position - context.subject.feet, onPath_->move) / context.subject.scale;
    const double pace = std::max(moved, degreesBetween(next.rotation, onPath_->turn) * metresPerDegree) / dt;
    if (pace_ && pace > std::max(briskSpeed, suddenGain * *pace_)) {
        return true;
    }
    pace_ = pace;
    return false;
}

/// Goes on from the pose last shown. False if no way is clear.
bool Blend::replan(const Pose& shown, const Pose& to, double weight, const Context& context) {
    frozen_ = true;
    snapshot_ = shown;
    inertia_ = 0;
    weightAtPlan_ = weight;
    return path_.plan(snapshot_, to, context.subject, context.clearedAspect, context.scene);
}

Blend::Outcome Blend::advance(const Pose& to, const BlendRule& rule, const Context& context, Pose& shown) {
    const double dt = rule.realTime && context.input.realDt > 0 ? context.input.realDt : context.input.dt;
    const double weightBefore = weight_;
    elapsed_ += dt;
    const bool ended = elapsed_ + timeSlack >= seconds_;
    progress_ = ended ? 1 : elapsed_ / seconds_;
    weight_ = ended ? 1 : blendWeight(rule, progress_);

    const auto along = [&] {
        const double share = std::max(weight_ - weightAtPlan_, 0.0) / std::max(1 - weightAtPlan_, 1e-9);
        return ended ? to : path_.at(from(), to, share, context.subject);
    };
    const auto isBlocked = [&](const Pose& next) {
        return !next.seeThrough &&
               context.scene.sweep(shown.position, next.position, BlendPath::thinRadius, Probe::Purpose::Path).hit;
    };
    Pose next = along();
    // The tether lets go when an end stops following the subject, as at a fade zone's side.
    const bool isLetGo = tether_.isHolding() && !bothFollow(from(), to);
    if (!ended && (leaps(next, dt, context) || isLetGo)) {
        replan(shown, to, weightBefore, context);
        next = along();
    }
    if (isLetGo) {
        tether_ = {};
    }
    onPath_ = {next.rotation, next.position - context.subject.feet};
    if (bothFollow(from(), to)) {
        if (!ended || tether_.isHolding()) {
            tether_.hold(next, dt, context);
        }
    } else if (isBlocked(next)) {
        // The ends have moved since the path was planned. It gets one more try, from where the camera is.
        if (ended || !replan(shown, to, weightBefore, context)) {
            return Outcome::Blocked;
        }
        next = along();
        if (isBlocked(next)) {
            return Outcome::Blocked;
        }
    }
    shown = next;
    return ended ? Outcome::Ended : Outcome::Running;
}

void Blend::rebind(const Renumbering& edit) {
    edit.dropLapsed(snapshot_.signals);
    if (!outgoing_.rebind(edit) && !frozen_) {
        frozen_ = true;
        snapshot_ = outgoing_.pose();
        inertia_ = 0;
    }
}

} // namespace sightline::core
