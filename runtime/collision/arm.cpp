#include "collision/arm.h"

#include <algorithm>
#include <limits>

namespace sightline::core {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// The arm never shrinks to nothing, so that it always has a direction.
constexpr double leastLength = 1e-3;

/// What has open space this far to both sides of it is a pole.
constexpr double poleClearance = 0.45;

/// A flick of the mouse says nothing of where the view will be a moment later.
constexpr double fastestForeseenTurn = 240;

/// Faster than any stick, in degrees a second.
constexpr double fastestGlidingTurn = 400;

/// The nearer of the two look-ahead probes, as a share of the farther one's time.
constexpr double nearProbeShare = 0.44;

constexpr double returnRampSeconds = 0.15;
constexpr double returnEaseRate = 10;
constexpr double slowestReturn = 0.3;

/// Whether the arm's sweep stopped at something thin, with the subject in plain view on both sides of it.
bool hitsPole(const Sweep& sweep, const ArmWish& wish, double length, const Scene& scene) {
    const dvec3 toContact = sweep.end - sweep.normal * wish.radius - wish.anchor;
    const dvec3 side = directionOr(glm::cross(wish.up, toContact), unitX) * poleClearance;
    const auto isOpen = [&](const dvec3& toward) {
        const dvec3 end = wish.anchor + directionOr(toward, wish.up) * length;
        return !scene.sweep(wish.anchor, end, 0, Probe::Purpose::Whisker).hit;
    };
    return isOpen(toContact + side) && isOpen(toContact - side);
}

} // namespace

/// One update's questions about one wish.
struct Arm::Pass {
    const ArmWish& wish;
    const AvoidSettings& settings;
    const Scene& scene;
    double dt;
    dvec3 direction;
    double current; ///< The arm's length as the update begins.
    double longest; ///< It cannot be longer than this when the update ends, so no probe need be.

    /// A pole may pass only where it would cost the camera a real move, and could not strike it.
    bool mayPass(const Sweep& sweep, const ArmWish& from) const {
        const bool farFromCamera = sweep.distance < current - 2 * poleClearance;
        return settings.poleSeconds > 0 && dt > 0 && farFromCamera && !isGround(sweep.normal, wish.up) &&
               hitsPole(sweep, from, longest, scene);
    }
};

dvec3 Arm::update(const ArmWish& wish, const AvoidSettings& settings, const Scene& scene, double dt) {
    const double wanted = std::max(glm::length(wish.reach), leastLength);
    if (dt == 0) {
        *this = {};
    }
    length_ = obstructed_ ? std::min(length_, wanted) : wanted;
    const double longest = std::min(wanted, length_ + settings.returnSpeed * (dt + 1 / returnEaseRate));
    const Pass pass{wish, settings, scene, dt, wish.reach / wanted, length_, longest};

    const double room = roomNow(pass);
    double goal = room;
    double approach = 0;
    const bool moving = lengthSquared(wish.velocity) > 1e-4 || std::abs(wish.yawRate) + std::abs(wish.pitchRate) > 1;
    if (settings.lookAhead && dt > 0 && moving) {
        for (const double seconds : {settings.lookAheadSeconds * nearProbeShare, settings.lookAheadSeconds}) {
            const double ahead = roomAhead(pass, seconds);
            goal = std::min(goal, ahead);
            // Fast enough to arrive with time to spare, and no faster.
            approach = std::max(approach, (length_ - ahead) / (seconds * 0.4));
        }
    }

    bool cutShort = false;
    if (goal <= length_ + 1e-6) {
        const double early = std::max(length_ - approach * dt, std::min(shortestWithinStride(pass), length_));
        cutShort = room < early;
        length_ = std::max(std::min(room, std::max(early, goal)), leastLength);
        holdLeft_ = settings.hold;
        outSpeed_ = 0;
    } else {
        goOut(std::min(goal, wanted), settings, dt);
    }
    lastCamera_ = cutShort || glide_.active() ? glideIn(pass) : wish.anchor + pass.direction * length_;
    lastAnchor_ = wish.anchor;
    obstructed_ = length_ < wanted - 1e-9;
    share_ = length_ / wanted;
    return lastCamera_;
}

/// The approach speed limits the camera's whole movement, of which swinging round and lag take a part.
double Arm::shortestWithinStride(const Pass& pass) const {
    const dvec3 last = lastCamera_ - lastAnchor_;
    const double stride = pass.settings.approachSpeed * pass.dt;
    const double aside = std::min(glm::length(flatten(last, pass.direction)), 0.9 * stride);
    return glm::dot(last, pass.direction) - std::sqrt(stride * stride - aside * aside);
}

/// The camera's place: on the arm, or on its way there if an edge has cut the arm short without warning.
dvec3 Arm::glideIn(const Pass& pass) {
    const ArmWish& wish = pass.wish;
    const dvec3 goal = wish.anchor + pass.direction * length_;
    const double turnRate = std::hypot(wish.yawRate, wish.pitchRate);
    // On a long arm the goal itself may move faster than the approach speed.
    const double stride = std::max(pass.settings.approachSpeed, 1.5 * glm::radians(turnRate) * length_) * pass.dt;
    std::optional<dvec3> next;
    // After a flick of the mouse the old place has nothing to do with the new view.
    if (pass.settings.lookAhead && pass.dt > 0 && turnRate < fastestGlidingTurn) {
        next = glide_.step({wish.anchor, lastAnchor_, lastCamera_, goal, wish.radius, stride}, pass.scene, pass.dt);
    }
    if (!next) {
        glide_.stop();
        return goal;
    }
    length_ = std::clamp(glm::distance(wish.anchor, *next), leastLength, pass.longest);
    return *next;
}

double Arm::roomNow(const Pass& pass) {
    const ArmWish& wish = pass.wish;
    const dvec3 end = wish.anchor + pass.direction * pass.longest;
    const Sweep sweep = pass.scene.sweep(wish.anchor, end, wish.radius, Probe::Purpose::Arm);
    if (!sweep.hit || !pass.mayPass(sweep, wish)) {
        hiddenFor_ = 0;
        return sweep.hit ? sweep.distance : unlimited;
    }
    // Beyond the pole the camera has no clear line to the subject, so its own path must be clear.
    const dvec3 camera = wish.anchor + pass.direction * pass.current;
    const bool hidden = pass.scene.sweep(wish.anchor, camera, 0, Probe::Purpose::Whisker).hit;
    hiddenFor_ = hidden ? hiddenFor_ + pass.dt : 0;
    if (hiddenFor_ > pass.settings.poleSeconds ||
        pass.scene.sweep(lastCamera_, camera, wish.radius, Probe::Purpose::Path).hit) {
        return sweep.distance;
    }
    const Sweep beyond = pass.scene.sweep(camera, end, wish.radius, Probe::Purpose::Arm);
    return beyond.hit ? pass.current + beyond.distance : unlimited;
}

double Arm::roomAhead(const Pass& pass, double seconds) const {
    const ArmWish& wish = pass.wish;
    const auto turned = [&](double rate, const dvec3& axis) {
        return glm::angleAxis(glm::radians(std::clamp(rate, -fastestForeseenTurn, fastestForeseenTurn) * seconds),
                              axis);
    };
    const dvec3 hinge = directionOr(glm::cross(pass.direction, wish.up), unitX);
    const dvec3 direction = turned(wish.yawRate, wish.up) * (turned(wish.pitchRate, hinge) * pass.direction);

    // The subject will stop at a wall, so its future must too.
    ArmWish future = wish;
    future.radius = wish.radius + pass.settings.margin;
    const dvec3 travelled = wish.anchor + wish.velocity * seconds;
    future.anchor = pass.scene.sweep(wish.anchor, travelled, future.radius, Probe::Purpose::LookAhead).end;

    const dvec3 end = future.anchor + direction * pass.longest;
    const Sweep sweep = pass.scene.sweep(future.anchor, end, future.radius, Probe::Purpose::LookAhead);
    // Ground lifts a camera that is above it. One that hangs beyond a crest or a ledge has to come in.
    const dvec3 contact = sweep.end - sweep.normal * future.radius;
    const bool ridesOver = pass.settings.restOnGround && isGround(sweep.normal, wish.up) &&
                           glm::dot(lastCamera_ - contact, sweep.normal) > 0;
    if (!sweep.hit || ridesOver || pass.mayPass(sweep, future)) {
        return unlimited;
    }
    // The margin is for the sides. Head on, the camera may go as near as its own probe lets it.
    return sweep.distance + pass.settings.margin;
}

void Arm::goOut(double goal, const AvoidSettings& settings, double dt) {
    const double free = std::max(0.0, dt - holdLeft_);
    holdLeft_ = std::max(0.0, holdLeft_ - dt);
    const double easing = slowestReturn + (goal - length_) * returnEaseRate;
    outSpeed_ = std::min({outSpeed_ + settings.returnSpeed * free / returnRampSeconds, settings.returnSpeed, easing});
    length_ = std::min(goal, length_ + outSpeed_ * free);
}

} // namespace sightline::core
