#include "orbit/orbit_shot.h"

#include "shots/ground.h"

#include <utility>

namespace sightline::core {
namespace {

/// A pitch that the player could not change back is not handed on.
double pitchOnEntry(const OrbitSettings& settings, const View& view) {
    const bool isLocked = settings.look.pitchSpeed == 0 && settings.look.mouse == 0;
    return settings.pitch + (isLocked ? 0 : view.pitchOffset);
}

/// How far above its probe's radius the camera rests on the ground.
constexpr double restingGap = 0.12;

/// The share of the half picture within which a tilt must keep the head.
constexpr double headroom = 0.9;

/// The foot of an orthographic picture would begin under the ground if the camera were nearer than this.
double leastFlatDistance(double viewHeight, const Framing& framing) {
    constexpr double shallowest = 5;
    const double sunk = 0.55 * viewHeight * cosDegrees(framing.pitch) - framing.pivotHeight;
    return sunk / sinDegrees(std::max(framing.pitch, shallowest)) * smoothStep(0, shallowest, framing.pitch);
}

} // namespace

OrbitShot::OrbitShot(const OrbitSettings& settings, const View& view, const OrbitShot* previous)
    : yaw_(view.yaw, settings.heading.has_value()), pitch_(pitchOnEntry(settings, view)), zoom_(view.zoomOffset),
      ownPitch_(settings.pitch) {
    if (previous != nullptr) {
        follower_ = previous->follower_;
        states_ = previous->states_;
        zoom_ = previous->zoom_;
        yaw_ = settings.heading ? yaw_ : previous->yaw_;
        yaw_.turnBy(wrapDegrees(view.yaw - yaw_.yaw()));
        carriesOn_ = true;
    }
}

void OrbitShot::update(Index index, const Context& context, Pose& pose, ShotReport& report) {
    const Shot& shot = context.shot();
    const OrbitSettings& settings = shot.orbit;
    const Ref spanInForce =
        context.zoneSpan != nothing ? context.zoneSpan : Ref{context.site, context.rig.shots[index].span};
    const Span& span = context.sites.rigOf(spanInForce).settings.spans[spanInForce.index];
    pitch_.shift(settings.pitch - ownPitch_);
    ownPitch_ = settings.pitch;

    const double scale = context.subject.scale;
    if (context.dt > 0) {
        arm_.carry(context.subject.carried);
        cameraInWorld_ = context.subject.carried.apply(cameraInWorld_);
    }

    ViewAngles look = lookAmount(settings.look, context);
    const dvec3 chest = unitY * (context.subject.height * 0.7) - camera_;
    const double chestAngle = std::clamp(aimPitch_ - last_.tilt - pitchOf(chest), -80.0, 80.0);
    const double chestOnScreen =
        context.settling ? 0 : tanDegrees(chestAngle) / tanDegrees(lens_.fov / 2) + shot.shift.y;
    // What is taken over from another orbit goes on easing, and does not jump to its end.
    Context easing = context;
    easing.settling = context.settling && !std::exchange(carriesOn_, false);
    states_.sense({shot, span, yaw_.yaw(), pitch_.viewPitch(), look, pitch_.grounded(), chestOnScreen}, easing);
    look = states_.targeting().takesLook() ? ViewAngles() : look;

    const ZoomSlide::Change zoomed =
        zoom_.update(settings, {span, pitch_.pitch(), last_.distance / scale, pitch_.grounded()}, arm_, context);
    follower_.shrink(zoomed.keptShare);
    const Follower::Footing footing{states_.holdsHeight(), states_.afloat(), tanDegrees(lens_.fov / 2)};
    const PivotMotion pivot = follower_.chase(settings, footing, last_, context);
    const std::optional<Swing> swing = states_.swing(settings.states, context.subject, yaw_.yaw());
    const double radius = (last_.distance / scale * zoomed.keptShare + zoomed.moved / 2) * cosDegrees(last_.pitch);
    yaw_.update(settings, {look, swing, {pivot.meanVelocity / scale, pivot.velocityChange / scale}, radius}, easing);

    double floor = context.settling ? noFloor : findFloor(shot, look.pitch, context);
    const bool crawls = context.subject.state == SubjectState::Crawl && settings.states.crawling.timing.enabled;
    pitch_.turn(crawls ? 0 : look.pitch, span, context.settling ? pitch_.pitch() : std::max(floor, last_.lowestPitch),
                mostTilt(context), settings.spanSeconds, context);
    place(index, frame(index, span, floor, context), context, pose, report);

    // The ground is found from where the camera is, so a shot that starts on a slope takes a few tries to settle.
    constexpr int settlingTries = 3;
    for (int tries = 0; context.settling && tries < settlingTries; ++tries) {
        floor = std::max(floor, findFloor(shot, 0, context));
        if (floor <= last_.pitch) {
            break;
        }
        place(index, frame(index, span, floor, context), context, pose, report);
    }

    report.state = states_.topmost();
    report.target = states_.targeting().locked();
    report.span = spanInForce;
    report.controlYaw = wrapDegrees(yaw_.yaw() + confined_.turn().yaw);
    report.lookedYaw = yaw_.looked();
    report.swinging = yaw_.swinging() || confined_.isAboutToBePassed();
    report.steersBody = context.input.buttons.steer || settings.strafe;
}

double OrbitShot::findFloor(const Shot& shot, double lookPitch, const Context& context) const {
    if (!shot.orbit.collision.restOnGround) {
        return noFloor;
    }
    // A shortened arm is about to grow, and needs the ground cleared for that.
    const double growth = context.subject.sized(0.5);
    const double held = last_.distance * arm_.share() + growth;
    GroundQuery query;
    query.camera = cameraInWorld_;
    query.pivot = context.subject.feet + context.subject.toWorld(pivot_);
    query.yaw = last_.yaw;
    query.length = context.settling ? last_.distance : std::min(last_.distance, held);
    query.wantedPitch = std::max(std::min(last_.pitch, pitch_.pitch()) + std::min(lookPitch, 0.0), -89.0);
    query.clearance = probeRadius(lens_, context.clearedAspect) + context.subject.sized(restingGap);
    return floorPitch(query, context.subject, context.scene);
}

double OrbitShot::mostTilt(const Context& context) const {
    const dvec3 toHead = unitY * (context.subject.height * 0.94) - camera_;
    const double lowestOnScreen = atanDegrees((headroom + lens_.shift.y) * tanDegrees(lens_.fov / 2), 1);
    return std::max(0.0, lowestOnScreen + aimPitch_ - pitchOf(toHead));
}

Framing OrbitShot::frame(Index index, const Span& span, double floor, const Context& context) {
    const Shot& shot = context.shot();
    Framing framing;
    framing.pivotHeight = shot.orbit.pivotHeight;
    framing.yaw = yaw_.yaw();
    framing.pitch = pitch_.pitch();
    framing.tilt = pitch_.tilt();
    framing.distance = zoom_.distance(shot.orbit, span, framing.pitch);
    states_.adjust(shot, context, framing);
    framing.resize(context.subject.scale);
    if (!context.settling && states_.targeting().weight() > 0) {
        // A target at the edge of the picture could otherwise fling the camera back by metres in a frame.
        constexpr double fastestRetreat = 25;
        framing.distance =
            std::min(framing.distance, last_.distance + context.subject.sized(fastestRetreat) * context.dt);
    }
    const double wanted = std::max(framing.pitch, framing.lowestPitch);
    framing.pitch = std::clamp(pitch_.lift(wanted, floor, context), -89.0, 89.0);
    if (context.rig.shots[index].groups) {
        fitGroup(index, context, framing);
    }
    if (shot.viewHeight) {
        // What would draw the camera back widens the picture.
        framing.viewHeight = *shot.viewHeight * (framing.distance / shot.orbit.distance);
        framing.flatDistance = std::max(leastFlatDistance(framing.viewHeight, framing) - framing.distance, 0.0);
    }
    return framing;
}

void OrbitShot::fitGroup(Index index, const Context& context, Framing& framing) {
    const Shot& shot = context.shot();
    const Sphere& group = group_.update(index, context);
    const dvec3 center = group.center - unitY * framing.pivotHeight;
    const dvec3 arm = armDirection(framing.yaw, framing.pitch);
    const double fov = shot.viewHeight ? orbitFov(shot) : playerLens(shot, framing.fovChange, context).fov;
    framing.aimOffset += center;
    framing.leadShare = 0;
    // However it makes room, the camera must stay outside the group.
    const bool drawsBack =
        shot.group.method == GroupMethod::Distance || shot.viewHeight || !context.input.player.fovChanges;
    const double needed =
        distanceToFit(group.radius, drawsBack ? fov : shot.group.widest, shot.group, context.input.aspect);
    const double beyond = std::sqrt(std::max(needed * needed - lengthSquared(flatten(center, arm)), 0.0));
    framing.distance = std::max(framing.distance,
                                std::min(glm::dot(center, arm) + beyond, context.subject.sized(shot.group.farthest)));
    if (!drawsBack) {
        framing.fovChange += fovToFit(group.radius, glm::distance(arm * framing.distance, center), fov, shot.group,
                                      context.input.aspect) -
                             fov;
    }
}

} // namespace sightline::core
