#include "shots/orbit/yaw_hinge.h"

namespace sightline::core {
namespace {

constexpr double relaxSeconds = 1.2;

/// The leash and the travel swing fade over this many degrees at the edge of their angles, and do not stop dead.
constexpr double fadeAngle = 8;

/// A shorter leash would spin the view round a camera that is overhead or zoomed in.
constexpr double shortestLeash = 2.5;

/// The speed, in m/s, at which the travel swing has its full strength.
constexpr double runningSpeed = 4;

} // namespace

void YawHinge::update(const OrbitSettings& settings, const Wishes& wishes, const Context& context) {
    const double dt = context.dt;
    const bool looking = wishes.look.yaw != 0 || wishes.look.pitch != 0;
    const bool automatic = context.input.player.automaticSwings;
    sinceLook_ = looking ? 0 : sinceLook_ + dt;
    if (context.input.buttons.center && !centerHeld_ && dt > 0) {
        centering_ = 0;
    }
    centerHeld_ = context.input.buttons.center;
    const bool mayTakeOver = automatic && sinceLook_ >= settings.travel.delay && !settings.heading;

    double leashed = 0;
    swinging_ = false;
    if (looking) {
        yaw_ += wishes.look.yaw;
        spring_ = {};
        centering_.reset();
    } else if (centering_) {
        center(settings, context);
        swinging_ = true;
    } else if (wishes.state && (wishes.state->asked || mayTakeOver)) {
        const double goal = unwrapNear(wishes.state->yaw, yaw_);
        yaw_ = spring_.step(yaw_, goal, context.settling ? 0 : wishes.state->seconds, dt);
        swinging_ = true;
    } else if (dt > 0) {
        coast(dt);
        if (automatic && settings.leash.enabled && !settings.heading) {
            leashed = leash(settings.leash, wishes, context.subject);
        }
        if (automatic && settings.travel.enabled && leashed == 0) {
            travel(settings, context);
        }
    }
    if (leashed == 0) {
        stretch_ = relaxing_.step(stretch_, 1, relaxSeconds, dt);
    } else {
        relaxing_ = {};
    }

    if (settings.heading && settings.yawRange < 180) {
        // A turn by the player must stop at the range's end, and not wrap round to the other.
        const double before = wrapDegrees(yaw_ - wishes.look.yaw - *settings.heading);
        yaw_ = *settings.heading + std::clamp(before + wishes.look.yaw, -settings.yawRange, settings.yawRange);
    }
    yaw_ = wrapDegrees(yaw_);
}

void YawHinge::center(const OrbitSettings& settings, const Context& context) {
    const double seconds = settings.travel.centerSeconds;
    const double before = smoothStep(*centering_);
    *centering_ += seconds > 0 ? context.dt / seconds : 1;
    const double share = (smoothStep(*centering_) - before) / (1 - before);
    yaw_ += wrapDegrees(context.subject.yaw - yaw_) * share;
    spring_ = {};
    if (*centering_ >= 1 - 1e-6) {
        centering_.reset();
        sinceLook_ = 1e6;
    }
}

/// Lets the speed of a state's swing die away once the state has let go.
void YawHinge::coast(double dt) {
    constexpr double braking = 12;
    const double share = decayShare(braking, dt);
    yaw_ += spring_.velocity * share / braking;
    spring_.velocity = std::abs(spring_.velocity) > 1e-9 ? spring_.velocity * (1 - share) : 0;
}

/// Turns and stretches the arm so that the camera keeps its place. Returns how firmly the leash holds.
double YawHinge::leash(const LeashSettings& settings, const Wishes& wishes, const Subject& subject) {
    if (horizontalLength(subject.steadyVelocity) < 0.02) {
        return 0;
    }
    const double course = yawOf(subject.steadyVelocity);
    const auto crossing = [&](double yaw) {
        const double offSquare = std::abs(std::abs(wrapDegrees(course - yaw)) - 90);
        return smoothStep(settings.angle + fadeAngle, settings.angle, offSquare);
    };
    const double radius = std::max(wishes.radius, shortestLeash);
    const double longest = 1 + settings.stretch;
    const auto change = [&](const dvec2& yawAndStretch, const dvec3& step) {
        const double slack = smoothStep(longest, longest - settings.stretch / 5, yawAndStretch.y);
        const dvec3 heading = headingOf(yawAndStretch.x);
        const double turn = glm::degrees(-glm::dot(step, rightOf(heading)) / (radius * yawAndStretch.y));
        return dvec2(turn, glm::dot(step, heading) / radius) * (crossing(yawAndStretch.x) * slack);
    };
    if (crossing(yaw_) == 0) {
        return 0;
    }

    // Midpoint steps of a fixed length keep the result the same at any frame rate.
    constexpr double stepLength = 0.11;
    const int steps = static_cast<int>(std::min(horizontalLength(wishes.pivotTravel) / stepLength, 63.0)) + 1;
    const dvec3 step = limitLength(wishes.pivotTravel / static_cast<double>(steps), stepLength);
    dvec2 value{yaw_, stretch_};
    for (int count = 0; count < steps; ++count) {
        value += change(value + change(value, step) / 2.0, step);
    }
    yaw_ = value.x;
    stretch_ = std::clamp(value.y, 1 / longest, longest);
    return crossing(yaw_);
}

/// Swings behind the subject, or in a shot with a heading back to that.
void YawHinge::travel(const OrbitSettings& settings, const Context& context) {
    const TravelSettings& travel = settings.travel;
    const Subject& subject = context.subject;
    constexpr double rampSeconds = 0.5;
    double strength = smoothStep((sinceLook_ - context.dt / 2 - travel.delay) / rampSeconds);
    const double speed = horizontalLength(subject.steadyVelocity);
    const bool resting = speed < 0.05;
    if (strength == 0 || (resting && !travel.atRest)) {
        return;
    }
    const double course = resting ? subject.yaw : yawOf(subject.steadyVelocity);
    const double gap = wrapDegrees(settings.heading.value_or(course) - yaw_);
    if (!resting) {
        strength *= std::min(speed / runningSpeed, 1.0);
    }
    if (!resting && !settings.heading) {
        strength *= smoothStep(travel.angle + fadeAngle / 8, travel.angle - fadeAngle, std::abs(gap));
    }
    constexpr double fastestSwing = 90;
    const double most = fastestSwing * context.dt;
    yaw_ += std::clamp(gap * decayShare(3 * strength / travel.seconds, context.dt), -most, most);
}

} // namespace sightline::core
