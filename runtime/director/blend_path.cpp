#include "director/blend_path.h"

#include "shots/crosshair.h"

namespace sightline::core {
namespace {

/// Where a camera stands, seen from the point that it arcs round.
struct Bearing {
    ViewAngles angles;
    double distance = 0;
};

Bearing bearingOf(const Pose& pose, const Subject& subject) {
    const dvec3 toFocus = subject.toLocal(pose.focus - pose.position);
    // Right above its subject, or inside its head, a camera has no side but the one that it faces from.
    const bool hasSide = horizontalLength(toFocus) > subject.sized(0.001);
    const double yaw = hasSide ? yawOf(toFocus) : anglesOf(glm::conjugate(subject.frame) * pose.rotation).yaw;
    return {{yaw, pitchOf(toFocus)}, glm::length(toFocus)};
}

/// Turns a pose so that the subject's place in the picture moves straight from where one end has it to where the other
/// does, however the path is bent.
void holdSubjectInFrame(Pose& pose, const Pose& from, const Pose& to, double weight, const Subject& subject) {
    const auto seenBy = [](const Pose& end) {
        return glm::conjugate(end.rotation) * directionOr(end.focus - end.position, -unitZ);
    };
    const dvec3 wanted =
        subject.toLocal(pose.rotation * directionOr(between(seenBy(from), seenBy(to), weight), -unitZ));
    const dvec3 actual = subject.toLocal(directionOr(pose.focus - pose.position, -unitZ));
    // From overhead, or from right beside the subject, its bearing is mostly noise.
    const double levelness = smoothStep(0.1, 0.6, std::min(horizontalLength(wanted), horizontalLength(actual)));
    const double off = wrapDegrees(yawOf(actual) - yawOf(wanted));
    constexpr double firmness = 0.7; // Holding it exactly would whip the view round where the path passes close by.
    const double outsideHead = 1 - std::max(from.firstPerson, to.firstPerson);
    const double trust = firmness * outsideHead * levelness *
                         smoothStep(1, 4, glm::distance(pose.focus, pose.position)) *
                         smoothStep(170, 70, std::abs(off));
    const double pan = off * trust;
    const double tilt = (pitchOf(actual) - pitchOf(wanted)) * trust;
    pose.rotation = glm::angleAxis(glm::radians(pan), subject.up) * pose.rotation * viewRotation(0, tilt);
}

/// How far along each the middles of two pictures meet. Nothing unless one aims, and they do meet.
std::optional<dvec2> sharedAimOf(const Pose& from, const Pose& to) {
    constexpr double widestMiss = 0.1;
    if (from.aimRange + to.aimRange == 0 || from.attachment < 1 || to.attachment < 1) {
        return std::nullopt;
    }
    const Ray a = rayThrough(from, dvec2(0));
    const Ray b = rayThrough(to, dvec2(0));
    const dvec3 across = glm::cross(a.direction, b.direction);
    const auto along = [&](const Ray& other) {
        return glm::dot(glm::cross(b.start - a.start, other.direction), across) /
               std::max(lengthSquared(across), 1e-18);
    };
    const dvec2 depths(along(b), along(a));
    const bool meet = depths.x > depthOf(from) && depths.y > depthOf(to) &&
                      glm::distance(a.at(depths.x), b.at(depths.y)) < widestMiss * depths.x;
    return meet ? std::optional(depths) : std::nullopt;
}

Lens lensBetween(const Pose& start, const Pose& end, double weight) {
    const Lens& from = start.lens;
    const Lens& to = end.lens;
    const bool flattens = from.flatness + to.flatness > 0;
    return {between(from.fov, to.fov, weight),
            between(from.shift, to.shift, weight),
            between(from.nearPlane, to.nearPlane, weight),
            between(from.farPlane, to.farPlane, weight),
            between(from.roll, unwrapNear(to.roll, from.roll), weight),
            between(from.focusDistance, to.focusDistance, weight),
            to.aspect,
            between(from.flatness, to.flatness, weight),
            flattens ? between(viewHeightOf(start), viewHeightOf(end), weight) : 0};
}

} // namespace

bool BlendPath::plan(const Pose& from, const Pose& to, const Subject& subject, double aspect, const Scene& scene) {
    const double radius = std::max(probeRadius(from.lens, aspect), probeRadius(to.lens, aspect));
    chooseSide(from, to, subject, false);
    if (from.seeThrough || to.seeThrough || isClear(from, to, subject, radius, scene)) {
        return true;
    }
    constexpr double nearlyOpposite = 135;
    if (std::abs(sweptYaw_) > nearlyOpposite) {
        chooseSide(from, to, subject, true);
        if (isClear(from, to, subject, radius, scene)) {
            return true;
        }
        chooseSide(from, to, subject, false);
    }
    return findBend(from, to, subject, radius, scene);
}

void BlendPath::chooseSide(const Pose& from, const Pose& to, const Subject& subject, bool longWay) {
    *this = {};
    aimDepths_ = sharedAimOf(from, to);
    arcs_ = from.watchesSubject || to.watchesSubject;
    holdsSubject_ = from.watchesSubject && to.watchesSubject && from.firstPerson < 1 && to.firstPerson < 1 &&
                    (from.attachment < 1 || to.attachment < 1);
    sweptYaw_ = wrapDegrees(bearingOf(to, subject).angles.yaw - bearingOf(from, subject).angles.yaw);
    if (longWay) {
        sweptYaw_ -= std::copysign(360.0, sweptYaw_);
    }
    const dquat toLocal = glm::conjugate(subject.frame);
    turnedYaw_ = wrapDegrees(anglesOf(toLocal * to.rotation).yaw - anglesOf(toLocal * from.rotation).yaw);
    // A view that must turn far anyway turns the way that keeps the subject in the picture.
    if (arcs_ && std::abs(turnedYaw_) > 90 && std::abs(sweptYaw_) > 90) {
        turnedYaw_ = unwrapNear(turnedYaw_, sweptYaw_);
    }
}

bool BlendPath::findBend(const Pose& from, const Pose& to, const Subject& subject, double radius, const Scene& scene) {
    for (const double pull : {0.35, 0.6, 0.85}) {
        pull_ = pull;
        if (arcs_ && isClear(from, to, subject, radius, scene)) {
            return true;
        }
    }
    pull_ = 0;
    const dvec3 chord = to.position - from.position;
    const dvec3 side = directionOr(glm::cross(chord, subject.up), unitX);
    for (const double share : {0.2, 0.45, 0.75}) {
        for (const dvec3& direction : {side, -side, subject.up}) {
            bulge_ = direction * (share * glm::length(chord));
            if (isClear(from, to, subject, radius, scene)) {
                return true;
            }
        }
    }
    bulge_ = dvec3(0);
    return false;
}

bool BlendPath::isClear(const Pose& from, const Pose& to, const Subject& subject, double radius, const Scene& scene) {
    constexpr int segments = 16;
    const bool tethered = from.attachment == 1 && to.attachment == 1;
    dvec3 previous = from.position;
    for (int segment = 1; segment <= segments; ++segment) {
        const Pose next = at(from, to, static_cast<double>(segment) / segments, subject);
        const bool nearEnd = glm::distance(previous, from.position) < 2 * radius ||
                             glm::distance(next.position, to.position) < 2 * radius;
        // Between two cameras that follow the subject, the line to the subject must stay clear as well.
        const dvec3 start = tethered ? next.focus : previous;
        // Either end may be resting against a wall.
        if (scene.sweep(start, next.position, nearEnd ? thinRadius : radius * 0.9, Probe::Purpose::Path).hit) {
            return false;
        }
        previous = next.position;
    }
    return true;
}

Pose BlendPath::at(const Pose& from, const Pose& to, double weight, const Subject& subject) {
    Pose pose;
    pose.focus = between(from.focus, to.focus, weight);
    pose.watchesSubject = from.watchesSubject || to.watchesSubject;
    const double hump = 4 * weight * (1 - weight);
    if (arcs_) {
        pose.position = pose.focus + arcOffset(from, to, weight, subject) * (1 - pull_ * hump);
    } else {
        pose.position = between(from.position, to.position, weight);
    }
    pose.position += bulge_ * hump;
    pose.rotation = rotation(from, to, weight, subject);
    if (holdsSubject_) {
        holdSubjectInFrame(pose, from, to, weight, subject);
    }
    pose.lens = lensBetween(from, to, weight);
    pose.seeThrough = to.seeThrough ? to.seeThrough : from.seeThrough;
    pose.aimRange = std::max(from.aimRange, to.aimRange);
    if (aimDepths_) {
        const dvec3 point =
            between(rayThrough(from, dvec2(0)).at(aimDepths_->x), rayThrough(to, dvec2(0)).at(aimDepths_->y), weight);
        const ViewAngles turn = turnOnto(point, pose, subject);
        pose.rotation =
            glm::angleAxis(glm::radians(turn.yaw), subject.up) * pose.rotation * viewRotation(0, turn.pitch);
    }
    pose.noise = {between(from.noise.metres, to.noise.metres, weight),
                  between(from.noise.degrees, to.noise.degrees, weight)};
    pose.impulseGain = between(from.impulseGain, to.impulseGain, weight);
    pose.attachment = between(from.attachment, to.attachment, weight);
    pose.firstPerson = between(from.firstPerson, to.firstPerson, weight);
    for (std::size_t index = 0; index < pose.signals.size(); ++index) {
        pose.signals[index] = between(from.signals[index], to.signals[index], weight);
    }
    return pose;
}

dvec3 BlendPath::arcOffset(const Pose& from, const Pose& to, double weight, const Subject& subject) {
    const Bearing start = bearingOf(from, subject);
    const Bearing end = bearingOf(to, subject);
    sweptYaw_ = unwrapNear(end.angles.yaw - start.angles.yaw, sweptYaw_);
    // A camera almost at the subject has little say in the direction, which for it is mostly noise.
    const double startSay = (1 - weight) * (std::min(start.distance, 0.5) + 1e-9);
    const double endSay = weight * (std::min(end.distance, 0.5) + 1e-9);
    const double share = endSay / (startSay + endSay);
    // Nor has one that is overhead any say in the side.
    const auto sideOf = [](const Bearing& bearing) {
        return smoothStep(0, 0.5, cosDegrees(bearing.angles.pitch)) + 1e-3;
    };
    const double yawShare = endSay * sideOf(end) / (startSay * sideOf(start) + endSay * sideOf(end));
    const double yaw = start.angles.yaw + sweptYaw_ * yawShare;
    const double pitch = between(start.angles.pitch, end.angles.pitch, share);
    return subject.toWorld(armDirection(yaw, pitch)) * between(start.distance, end.distance, weight);
}

/// Yaw and pitch blend apart, so the horizon stays level. What is left, such as roll, takes the shortest way.
dquat BlendPath::rotation(const Pose& from, const Pose& to, double weight, const Subject& subject) {
    const dquat start = glm::conjugate(subject.frame) * from.rotation;
    const dquat end = glm::conjugate(subject.frame) * to.rotation;
    const ViewAngles a = anglesOf(start);
    const ViewAngles b = anglesOf(end);
    turnedYaw_ = unwrapNear(b.yaw - a.yaw, turnedYaw_);
    const dquat startRest = glm::conjugate(viewRotation(a.yaw, a.pitch)) * start;
    const dquat endRest = glm::conjugate(viewRotation(b.yaw, b.pitch)) * end;
    const dquat level = viewRotation(a.yaw + turnedYaw_ * weight, between(a.pitch, b.pitch, weight));
    return glm::normalize(subject.frame * level * glm::slerp(startRest, endRest, weight));
}

} // namespace sightline::core
