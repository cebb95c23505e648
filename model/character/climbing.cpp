#include "math/easing.h"
#include "model/character/activities.h"

namespace sightline::model {
namespace {

constexpr Filter climbable{tag::climbable, true};
constexpr double wallGap = 0.06;
constexpr double mountSeconds = 0.7;

/// The sine of the greatest angle by which a climbed surface may lean.
constexpr double mostLean = 0.7;

dvec3 chestAt(const Step& step, const dvec3& feet) {
    return feet + step.pose.up * (step.settings.body.height * 0.55);
}

/// Wide enough not to pass between the rungs of a ladder.
double handRadius(const Step& step) {
    return step.body().radius() * 0.7;
}

std::optional<SurfacePoint> faceAlong(const Step& step, const dvec3& direction) {
    const World& world = step.scenery.world();
    const Ray ray{chestAt(step, step.pose.feet), direction};
    const double reach = step.body().radius() + step.settings.climb.reach + 0.01;
    const std::optional<SurfacePoint> face = castRay(world, ray, reach, climbable);
    const bool usable = face && std::abs(glm::dot(face->normal, step.pose.up)) < mostLean &&
                        !castRay(world, ray, std::max(face->distance - 0.05, 0.0), Body::solid);
    return usable ? face : std::nullopt;
}

/// The face ahead, or else the nearest, which may be only an edge or a rung.
std::optional<SurfacePoint> findGrip(const Step& step) {
    if (const std::optional<SurfacePoint> ahead = faceAlong(step, step.pose.forward)) {
        return ahead;
    }
    const World& world = step.scenery.world();
    const dvec3 chest = chestAt(step, step.pose.feet);
    const double reach = step.body().radius() + step.settings.climb.reach;
    const Hit nearest = world.pushOut(toPlain(chest), reach, climbable);
    const dvec3 away = toGlm(nearest.normal);
    const double distance = reach - nearest.distance;
    if (!nearest.found || std::abs(glm::dot(away, step.pose.up)) >= mostLean ||
        castRay(world, {chest, -away}, std::max(distance - 0.05, 0.0), Body::solid)) {
        return std::nullopt;
    }
    // From an edge the nearest point says nothing of the face, so rays look to either side of it.
    const dvec3 level = glm::normalize(core::flatten(away, step.pose.up));
    for (const double aside : {0.0, 0.1, -0.1}) {
        const dvec3 direction = glm::normalize(glm::cross(step.pose.up, level) * aside - level);
        const std::optional<SurfacePoint> face = faceAlong(step, direction);
        if (face && glm::dot(face->normal, level) > 0.5) {
            return face;
        }
    }
    return SurfacePoint{chest - away * distance, level};
}

} // namespace

std::optional<Climbing> Climbing::begin(const Step& step) {
    if (!step.settings.climb.enabled || !step.command.pressed.has(Action::Climb) || step.motion.crawling) {
        return std::nullopt;
    }
    const std::optional<SurfacePoint> grip = findGrip(step);
    if (!grip) {
        return std::nullopt;
    }
    Climbing climbing;
    climbing.normal_ = grip->normal;
    const dvec3 place = grip->position + grip->normal * (step.body().radius() + wallGap);
    climbing.toGrip_ = core::flatten(place - chestAt(step, step.pose.feet), step.pose.up);
    step.motion = {dvec3(0), 0, false, false, step.settings.jump.count};
    return climbing;
}

bool Climbing::advance(const Step& step) {
    const bool wasClimbing = step.pose.state == SubjectState::Climb;
    const bool jumps = step.command.pressed.has(Action::Jump);
    if (!mounted_ && wasClimbing && (jumps || step.command.pressed.has(Action::Climb))) {
        step.motion.run = core::flatten(normal_, step.pose.up) * (jumps ? step.settings.walk.speed : 0);
        return false;
    }
    if (!step.settings.climb.enabled || !(mounted_ ? mount(step) : climb(step))) {
        return false;
    }
    step.face(-glm::normalize(core::flatten(normal_, step.pose.up)));
    step.pose.state = SubjectState::Climb;
    return true;
}

bool Climbing::hasGrip(const Step& step, const dvec3& feet) const {
    const dvec3 chest = chestAt(step, feet);
    const dvec3 end = chest - normal_ * (step.body().radius() + step.settings.climb.reach / 2);
    return step.scenery.world().sweep(toPlain(chest), toPlain(end), handRadius(step), climbable).found;
}

bool Climbing::climb(const Step& step) {
    constexpr double grabSpeed = 4;
    constexpr double sharpestBend = 0.75;
    CharacterPose& pose = step.pose;
    const Body body = step.body();
    if (toGrip_ != dvec3(0)) {
        const dvec3 move = core::limitLength(toGrip_, grabSpeed * stepSeconds);
        toGrip_ -= move;
        pose.feet = body.slide(pose.feet, move);
        return true;
    }
    if (!hasGrip(step, pose.feet)) {
        return false;
    }
    double closing = 0;
    const std::optional<SurfacePoint> face = faceAlong(step, -normal_);
    if (face && glm::dot(face->normal, normal_) > sharpestBend) {
        normal_ = face->normal;
        closing = std::clamp(face->distance - body.radius() - wallGap, 0.0, 0.03);
    }
    const dvec3 upward = glm::normalize(core::flatten(pose.up, normal_));
    const dvec2 stick = step.push() > 0 ? glm::normalize(step.command.move) : dvec2(0);
    dvec2 move = stick * (step.settings.climb.speed * stepSeconds);
    const std::optional<Body::Ground> ground = move.y < 0 ? body.ground(pose.feet, -move.y) : std::nullopt;
    if (ground && ground->walkable) {
        step.land(std::min(ground->rise, 0.0));
        return false;
    }
    if (move.y > 0 && !hasGrip(step, pose.feet + upward * move.y)) {
        move.y = 0;
        startMounting(step);
    }
    pose.feet = body.glide(pose.feet, upward * move.y + glm::cross(upward, normal_) * move.x - normal_ * closing);
    return true;
}

/// Where the wall goes on above what can be climbed, the character stays at the top.
void Climbing::startMounting(const Step& step) {
    const CharacterPose& pose = step.pose;
    const Body body = step.body();
    const dvec3 across = -glm::normalize(core::flatten(normal_, pose.up)) * (2 * body.radius() + wallGap);
    const Ray down{pose.feet + pose.up * body.height() + across, -pose.up};
    const std::optional<SurfacePoint> ledge = castRay(step.scenery.world(), down, body.height(), Body::solid);
    const double climbedTop = body.height() * 0.55 - handRadius(step);
    mountRise_ = std::max(ledge ? body.height() - ledge->distance : 0, climbedTop) + 0.02;
    const dvec3 above = pose.feet + pose.up * mountRise_;
    if (body.headroom(pose.feet, mountRise_) >= mountRise_ &&
        glm::distance(body.slide(above, across), above + across) < body.radius() / 2) {
        mounted_ = 0;
    }
}

bool Climbing::mount(const Step& step) {
    if (*mounted_ >= 1) {
        step.land(0);
        return false;
    }
    CharacterPose& pose = step.pose;
    const Body body = step.body();
    const double before = std::exchange(*mounted_, std::min(*mounted_ + stepSeconds / mountSeconds, 1.0));
    const auto gained = [&](double from, double to) {
        return core::smoothStep(from, to, *mounted_) - core::smoothStep(from, to, before);
    };
    const dvec3 inward = -glm::normalize(core::flatten(normal_, pose.up));
    pose.feet += pose.up * body.headroom(pose.feet, mountRise_ * gained(0, 0.7));
    pose.feet = body.slide(pose.feet, inward * ((2 * body.radius() + wallGap) * gained(0.45, 1)));
    pose.gesture = Gesture::Mounting;
    pose.progress = *mounted_;
    return true;
}

} // namespace sightline::model
