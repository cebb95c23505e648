#include "shots/orbit/orbit_shot.h"

#include "collision/ground.h"

#include <utility>

namespace sightline::core {
namespace {

/// How far above its probe's radius the camera rests on the ground.
constexpr double restingGap = 0.12;

/// The share of the half picture within which a tilt must keep the head.
constexpr double headroom = 0.9;

} // namespace

OrbitShot::OrbitShot(const OrbitSettings& settings, const View& view, const OrbitShot* previous)
    : yaw_(view.yaw, settings.heading.has_value()), pitch_(settings.pitch + view.pitchOffset), zoom_(view.zoomOffset),
      ownPitch_(settings.pitch) {
    if (previous != nullptr) {
        follower_ = previous->follower_;
        states_ = previous->states_;
        zoom_ = previous->zoom_;
        yaw_ = settings.heading ? yaw_ : previous->yaw_;
        carriesOn_ = true;
    }
}

void OrbitShot::update(Index index, const Context& context, Pose& pose, ShotReport& report) {
    const Shot& shot = context.rig.settings.shots[index];
    const OrbitSettings& settings = shot.orbit;
    const Index spanIndex = context.zoneSpan != none ? context.zoneSpan : context.rig.shots[index].span;
    const Span& span = context.rig.settings.spans[spanIndex];
    pitch_.shift(settings.pitch - ownPitch_);
    ownPitch_ = settings.pitch;

    const ViewAngles look = lookAmount(settings.look, context);
    const dvec3 chest = unitY * (context.rig.settings.subject.height * 0.7) - camera_;
    const double chestAngle = std::clamp(aimPitch_ - last_.tilt - pitchOf(chest), -80.0, 80.0);
    const double chestOnScreen =
        context.settling ? 0 : tanDegrees(chestAngle) / tanDegrees(lens_.fov / 2) + shot.shift.y;
    // What is taken over from another orbit goes on easing, and does not jump to its end.
    Context easing = context;
    easing.settling = context.settling && !std::exchange(carriesOn_, false);
    states_.sense({shot, span, yaw_.yaw(), pitch_.viewPitch(), look, pitch_.grounded(), chestOnScreen}, easing);

    const ZoomSlide::Change zoomed =
        zoom_.update(settings, {span, pitch_.pitch(), last_.distance, pitch_.grounded()}, arm_, context);
    follower_.shrink(zoomed.keptShare);
    const PivotMotion pivot = follower_.chase(settings, states_.holdsHeight(), states_.afloat(), context);
    const std::optional<Swing> swing = states_.swing(settings.states, context.subject, yaw_.yaw());
    const double radius = (last_.distance * zoomed.keptShare + zoomed.moved / 2) * cosDegrees(last_.pitch);
    yaw_.update(settings, {look, swing, pivot, radius}, easing);

    double floor = context.settling ? noFloor : findFloor(shot, look.pitch, context);
    const bool crawls = context.subject.state == SubjectState::Crawl && settings.states.crawling.timing.enabled;
    pitch_.turn(crawls ? 0 : look.pitch, span, context.settling ? pitch_.pitch() : std::max(floor, last_.lowestPitch),
                mostTilt(context), settings.spanSeconds, context);
    place(shot, frame(shot, span, floor, context), context, pose, report);

    // The ground is found from where the camera is, so a shot that starts on a slope takes a few tries to settle.
    constexpr int settlingTries = 3;
    for (int tries = 0; context.settling && tries < settlingTries; ++tries) {
        floor = std::max(floor, findFloor(shot, 0, context));
        if (floor <= last_.pitch) {
            break;
        }
        place(shot, frame(shot, span, floor, context), context, pose, report);
    }

    report.state = states_.topmost();
    report.target = states_.targeting().locked();
    report.span = spanIndex;
    report.controlYaw = yaw_.yaw();
    report.lookedYaw = yaw_.looked();
    report.swinging = yaw_.swinging();
    report.steersBody = context.input.buttons.steer;
}

double OrbitShot::findFloor(const Shot& shot, double lookPitch, const Context& context) const {
    if (!shot.orbit.collision.restOnGround) {
        return noFloor;
    }
    // A shortened arm is about to grow, and needs the ground cleared for that.
    constexpr double growth = 0.5;
    const double held = last_.distance * arm_.share() + growth;
    GroundQuery query;
    query.camera = cameraInWorld_;
    query.pivot = context.subject.feet + context.subject.toWorld(pivot_);
    query.yaw = last_.yaw;
    query.length = context.settling ? last_.distance : std::min(last_.distance, held);
    query.wantedPitch = std::max(std::min(last_.pitch, pitch_.pitch()) + std::min(lookPitch, 0.0), -89.0);
    query.clearance = probeRadius(lens_, context.input.aspect) + restingGap;
    return floorPitch(query, context.subject, context.scene);
}

double OrbitShot::mostTilt(const Context& context) const {
    const dvec3 toHead = unitY * (context.rig.settings.subject.height * 0.94) - camera_;
    const double lowestOnScreen = atanDegrees((headroom + lens_.shift.y) * tanDegrees(lens_.fov / 2), 1);
    return std::max(0.0, lowestOnScreen + aimPitch_ - pitchOf(toHead));
}

Framing OrbitShot::frame(const Shot& shot, const Span& span, double floor, const Context& context) {
    Framing framing;
    framing.pivotHeight = shot.orbit.pivotHeight;
    framing.yaw = yaw_.yaw();
    framing.pitch = pitch_.pitch();
    framing.tilt = pitch_.tilt();
    framing.distance = zoom_.distance(shot.orbit, span, framing.pitch);
    states_.adjust(shot, context, framing);
    const double wanted = std::max(framing.pitch, framing.lowestPitch);
    framing.pitch = std::clamp(pitch_.lift(wanted, floor, context), -89.0, 89.0);
    return framing;
}

void OrbitShot::place(const Shot& shot, const Framing& framing, const Context& context, Pose& pose,
                      ShotReport& report) {
    const OrbitSettings& settings = shot.orbit;
    const Subject& subject = context.subject;
    lens_ = playerLens(shot, framing.fovChange, context);

    ArmWish wish;
    wish.radius = probeRadius(lens_, context.input.aspect);
    wish.up = subject.up;
    // Under a ceiling the anchor drops at once. It rises again gently.
    constexpr double anchorRiseSpeed = 1.5;
    anchorDrop_ = context.settling ? 0 : std::max(anchorDrop_ - anchorRiseSpeed * context.dt, 0.0);
    wish.anchor = reachFromBody(subject.above(framing.pivotHeight - anchorDrop_), wish.radius, context);
    anchorDrop_ = std::max(framing.pivotHeight - glm::dot(wish.anchor - subject.feet, subject.up), 0.0);
    follower_.feel(settings.follow, framing, wish, arm_.share(), context);

    const dvec3 heading = headingOf(framing.yaw);
    const double level = framing.distance * cosDegrees(framing.pitch) * yaw_.stretch();
    const dvec3 arm = unitY * (framing.distance * sinDegrees(framing.pitch)) - heading * level;
    wish.reach = subject.toWorld(follower_.pivot() + rightOf(heading) * follower_.shoulder() + arm);
    wish.velocity = subject.toWorld(subject.velocity);
    if (context.dt > 0) {
        wish.yawRate = wrapDegrees(framing.yaw - last_.yaw) / context.dt;
        wish.pitchRate = (framing.pitch - last_.pitch) / context.dt;
    }
    const dvec3 camera = arm_.update(wish, settings.collision, context.scene, context.dt);
    const double share = arm_.share();

    // The aim is taken apart along the hinges, so that a lead can never swing a camera that is overhead.
    const dvec3 toAim = follower_.lead(settings.follow, framing) + framing.aimOffset - arm;
    const double ahead = glm::dot(toAim, heading);
    const double aside = glm::dot(toAim, rightOf(heading));
    aimPitch_ = std::min(atanDegrees(-toAim.y, ahead), 89.5);
    const double depth = std::sqrt(toAim.y * toAim.y + ahead * ahead);
    const double steepness = cosDegrees(aimPitch_);
    const double pan = atanDegrees(-aside * steepness, depth * std::max(steepness * steepness, 0.5));

    pose = {};
    pose.position = camera;
    pose.rotation = subject.frame * viewRotation(framing.yaw + pan, std::max(aimPitch_ - framing.tilt, -89.5));
    pose.lens = lens_;
    pose.focus = wish.anchor;
    pose.attachment = 1;
    pose.watchesSubject = true;

    report.obstructed = arm_.obstructed();
    report.pivot = wish.anchor + subject.toWorld(follower_.pivot()) * share;
    report.yaw = wrapDegrees(framing.yaw);
    report.pitch = framing.pitch;
    report.distance = glm::length(arm) * share;

    last_ = framing;
    cameraInWorld_ = pose.position;
    camera_ = subject.toLocal(pose.position - subject.feet);
    pivot_ = subject.toLocal(report.pivot - subject.feet);
}

} // namespace sightline::core
