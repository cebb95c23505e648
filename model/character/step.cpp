#include "model/character/step.h"

namespace sightline::model {

using core::directionOr;
using core::flatten;

double Step::push() const {
    constexpr double leastPush = 0.05;
    const double length = glm::length(command.move);
    return length >= leastPush ? std::min(length, 1.0) : 0;
}

dvec3 Step::wish() const {
    if (push() == 0) {
        return pose.forward;
    }
    const dvec3 ahead = directionOr(flatten(command.moveForward, pose.up), pose.forward);
    return glm::normalize(ahead * command.move.y + glm::cross(ahead, pose.up) * command.move.x);
}

bool Step::hasInput() const {
    return push() > 0 || command.looking || command.held.bits != 0 || command.pressed.bits != 0;
}

double Step::angleBetween(const dvec3& from, const dvec3& to) const {
    return core::atanDegrees(glm::dot(glm::cross(from, to), pose.up), glm::dot(from, to));
}

dvec3 Step::turned(const dvec3& direction, const dvec3& toward, double degreesPerSecond) const {
    const double most = degreesPerSecond * stepSeconds;
    const double angle = std::clamp(angleBetween(direction, toward), -most, most);
    return glm::angleAxis(glm::radians(angle), pose.up) * direction;
}

void Step::face(const dvec3& direction) const {
    pose.forward = command.bodyForward ? directionOr(flatten(*command.bodyForward, pose.up), pose.forward)
                                       : turned(pose.forward, direction, settings.walk.turnSpeed);
}

void Step::accelerate(const dvec3& velocity, double acceleration) const {
    motion.run += core::limitLength(velocity - motion.run, acceleration * stepSeconds);
}

void Step::travel() const {
    pose.feet = body().separate(pose.feet);
    if (motion.grounded) {
        walk();
    } else {
        fly();
    }
}

void Step::walk() const {
    const Body body = this->body();
    dvec3 move = motion.run * stepSeconds;
    const dvec3 wanted = move;
    const double stride = glm::length(move);
    // Later tries go along the foot of whatever was too steep or too low for the first.
    for (int attempt = 0; attempt < 3 && glm::dot(move, wanted) >= 0; ++attempt) {
        const dvec3 feet = body.slide(pose.feet, move);
        // In a corner, a try that a wall turns back would shake it to and fro.
        if (attempt > 0 && glm::dot(feet - pose.feet, wanted) <= 0) {
            return;
        }
        const std::optional<Body::Ground> ground = body.ground(feet, std::max(body.stepHeight(), stride) + 0.01);
        if (!ground || (!ground->walkable && ground->rise < -0.02)) {
            pose.feet = feet;
            motion.grounded = false;
            return;
        }
        if (ground->walkable && ground->rise <= 1e-6) {
            pose.feet = stride > 0 || ground->rise < -1e-6 ? body.glide(feet, pose.up * ground->rise) : feet;
            return;
        }
        if (ground->walkable && body.headroom(feet, ground->rise) >= ground->rise) {
            pose.feet = feet + pose.up * ground->rise;
            return;
        }
        if (!ground->walkable && ground->rise <= 0) {
            pose.feet = feet;
            return;
        }
        move = flatten(move, directionOr(flatten(ground->normal, pose.up), pose.forward));
    }
}

void Step::fly() const {
    const Body body = this->body();
    const double gravity = settings.body.gravity;
    const double rise = (motion.rise - gravity * stepSeconds / 2) * stepSeconds;
    motion.rise = std::max(motion.rise - gravity * stepSeconds, -settings.body.fastestFall);
    pose.feet = body.slide(pose.feet, motion.run * stepSeconds);
    if (rise <= 0) {
        fall(-rise);
        return;
    }
    const double room = body.headroom(pose.feet, rise);
    if (room >= rise) {
        pose.feet += pose.up * rise;
        return;
    }
    // It glances off a wall that leans in, so that it can jump out of a gap that it fell through.
    const dvec3 glanced = body.glide(pose.feet, pose.up * rise);
    if (glm::dot(glanced - pose.feet, pose.up) > rise / 2) {
        pose.feet = glanced;
        return;
    }
    pose.feet += pose.up * room;
    motion.rise = 0;
}

void Step::fall(double depth) const {
    const Body body = this->body();
    const dvec3 start = pose.feet;
    const std::optional<Body::Ground> ground = body.ground(start, depth);
    if (ground && ground->walkable) {
        pose.feet = body.glide(start, pose.up * std::min(ground->rise, 0.0));
        land(ground->rise > 0 ? body.headroom(start, ground->rise) : 0);
        return;
    }
    if (ground) {
        // Too steep to stand on: the feet slide down it, and it cannot be pushed into.
        const dvec3 downhill = directionOr(flatten(ground->normal, pose.up), pose.forward);
        motion.run -= downhill * std::min(glm::dot(motion.run, downhill), 0.0);
        pose.feet = body.slide(start, downhill * std::min(ground->rise + depth, body.radius() / 2));
        const std::optional<Body::Ground> below = body.ground(pose.feet, depth);
        // Between two such slopes it can stand, and would otherwise rattle from one to the other.
        if (below && !below->walkable && below->rise >= 0 && glm::dot(below->normal, downhill) < 0) {
            pose.feet = start;
            land(0);
            return;
        }
        depth = below ? std::clamp(-below->rise, 0.0, depth) : depth;
    }
    pose.feet = body.glide(pose.feet, -pose.up * depth);
    // Wedged in a crevice, it can stand, and so jump out.
    const double wedgedSpeed = -std::min(settings.body.gravity / 6, settings.body.fastestFall / 2);
    if (motion.rise < wedgedSpeed && glm::dot(start - pose.feet, pose.up) < 1e-4) {
        land(0);
    }
}

void Step::land(double rise) const {
    pose.feet += pose.up * rise;
    motion.grounded = true;
    motion.rise = 0;
    motion.jumpsLeft = settings.jump.count;
}

std::optional<SurfacePoint> Step::feel(double reach, Tags tags) const {
    const Body body = this->body();
    const double length = body.radius() + reach;
    const World& world = scenery.world();
    std::optional<SurfacePoint> first;
    for (const double share : {0.15, 0.4, 0.7}) {
        const Ray ray{pose.feet + pose.up * (body.height() * share), pose.forward};
        const double radius = body.radius() * 0.8;
        const Hit hit = world.sweep(toPlain(ray.origin), toPlain(ray.at(length - radius)), radius, {tags, true});
        if (!hit.found || (first && first->distance <= hit.distance)) {
            continue;
        }
        const dvec3 contact = ray.at(hit.distance) - toGlm(hit.normal) * radius;
        const Ray sight{ray.origin, directionOr(contact - ray.origin, pose.forward)};
        if (!castRay(world, sight, std::max(glm::distance(contact, ray.origin) - 0.05, 0.0), Body::solid)) {
            first = {contact, toGlm(hit.normal), hit.distance, hit.tags};
        }
    }
    return first;
}

} // namespace sightline::model
