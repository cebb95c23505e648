#include "kinds/kinds.h"
#include "shots/confiner.h"
#include "shots/picture_confiner.h"
#include "shots/placed.h"
#include "shots/rail_keys.h"

namespace sightline::core {
namespace {

/// The share of the way at a share of the time. It gathers speed evenly for `ease` of that, and loses it likewise.
double wayWithin(double time, double ease) {
    if (time > 0.5) {
        return 1 - wayWithin(1 - time, ease);
    }
    return (time < ease ? time * time / (2 * ease) : time - ease / 2) / (1 - ease);
}

bool isTimed(void* rail) {
    return static_cast<const RailSettings*>(rail)->seconds.has_value();
}

bool followsSubject(void* rail) {
    return !isTimed(rail);
}

/// Rides a rail by the clock, or toward the place nearest the subject.
class RailShot final : public ShotRunner {
public:
    void update(Index index, const Context& context, Pose& pose, ShotReport& report) override {
        const Shot& shot = context.shot();
        const RailSettings& settings = shot.rail;
        const RailPath& rail = context.rig.shots[index].rail;
        const Index anchor = context.rig.shots[index].mount.rides;
        const bool skips =
            context.input.skip && settings.seconds && !settings.once && !settings.closed && time_ > 0 && time_ < 1;
        // A saved game finds it where it was, and a sequence that comes round to it again finds it at its start.
        const bool isPicked = context.picked == Ref{context.site, index};
        const bool rewinds = isPicked && settings.seconds && context.sincePicked == 0 && time_ > 0;
        if (settings.seconds && isPicked && (time_ == 0 || rewinds)) {
            time_ = std::max(context.sincePicked - context.dt, 0.0) / *settings.seconds;
        }
        if (settings.seconds) {
            rideByTime(rail, settings, skips ? *settings.seconds : context.dt);
        } else {
            rideBySubject(rail, anchor, context);
        }

        pose = {};
        pose.position = confiner_.hold(index, context.anchors.carry(anchor, point_), context);
        pose.lens = {shot.fov, shot.shift, shot.nearPlane};
        pose.lens.aspect = context.input.aspect;
        pose.placed = true;
        const bool hasKeys = !context.rig.settings.shots[index].rail.keys.empty();
        const dvec3 aim = hasKeys ? keys_.aim(index, distance_ / rail.length(), context, pose)
                                  : tracker_.aim(index, settings.trackHeight, settings.turnSpeed, context, pose);
        pose.position += slideIntoConfiner(index, pose, context);
        report = placedReport(pose, context.subject);
        report.aim = aim;
        report.jumped = skips || rewinds || tracker_.jumped();
        report.swinging = tracker_.isTurningRound();
        report.isOver = settings.seconds && time_ == 1;
    }

private:
    void rideByTime(const RailPath& rail, const RailSettings& settings, double dt) {
        const bool loops = settings.closed && !settings.once;
        time_ += dt / *settings.seconds;
        if (loops) {
            time_ -= std::floor(time_);
        } else if (time_ + timeSlack >= 1) {
            time_ = 1;
        }
        distance_ = rail.length() * (loops ? time_ : wayWithin(time_, settings.ease));
        point_ = rail.pointAlong(distance_);
    }

    void rideBySubject(const RailPath& rail, Index anchor, const Context& context) {
        const RailSettings& settings = context.shot().rail;
        const dvec3 watched = context.subject.above(context.subject.sized(settings.trackHeight));
        nearest_ = rail.nearestPlace(context.anchors.carryBack(anchor, watched), nearest_);
        const double goal = rail.distanceAt(nearest_) + settings.lead;
        const double way = settings.closed ? std::remainder(goal - distance_, rail.length()) : goal - distance_;
        const double most = context.settling ? std::abs(way) : settings.topSpeed * context.dt;
        const double stride = std::clamp(way, -most, most);
        const auto along = [&](double distance) {
            return settings.closed ? distance - std::floor(distance / rail.length()) * rail.length()
                                   : std::clamp(distance, 0.0, rail.length());
        };
        const double start = distance_;
        distance_ = along(start + stride);
        dvec3 point = rail.pointAt(rail.placeAt(distance_));
        // Distances are measured along chords, and the curve runs a little faster than that in places.
        if (const double moved = glm::distance(point, point_); moved > most && !context.settling) {
            distance_ = along(start + stride * most / moved);
            point = rail.pointAt(rail.placeAt(distance_));
        }
        point_ = point;
    }

    double time_ = 0;     ///< The share of its time that has passed.
    double nearest_ = 0;  ///< The place that was nearest in the last update.
    double distance_ = 0; ///< The camera's, along the rail.
    dvec3 point_{0};      ///< Where that is, before any anchor carries it.
    Confiner confiner_;
    Tracker tracker_;
    RailKeys keys_;
};

void compileRail(const Shot& shot, const CompiledRig& /*rig*/, CompiledShot& compiled) {
    compiled.rail = RailPath(shot.rail);
}

void checkRail(const Shot& shot, const String& path, Problems& problems) {
    const String rail = "the rail " + inQuotes(shot.name);
    const String points = joinPath(path, "points");
    if (shot.rail.points.size() < (shot.rail.closed ? 3 : 2)) {
        addError(problems, points,
                 rail + (shot.rail.closed ? " is closed, so it needs three points" : " needs two points"));
    } else if (const std::optional<std::size_t> index = repeatedPoint(shot.rail)) {
        addError(problems, indexPath(points, *index), rail + " has the same point twice running");
    }
    const Vector<RailKey>& keys = shot.rail.keys;
    const auto outOfOrder = [](const RailKey& a, const RailKey& b) { return a.at >= b.at; };
    if (std::adjacent_find(keys.begin(), keys.end(), outOfOrder) != keys.end()) {
        addError(problems, joinPath(path, "keys"), "each key must be farther along than the one before");
    }
}

} // namespace

const Table& tableOf(const RailKey*) {
    using S = RailKey;
    static const Table table{{
        field<&S::at>("at", "At", "The share of the rail's length at which it holds.").range(0, 1).alwaysWritten(),
        field<&S::track>("track", "Track", "Watch the subject, or the rail's anchor, and not a point."),
        field<&S::lookAt>("look_at", "Look at", "The point in the middle of the picture.")
            .metres()
            .alwaysWritten()
            .onlyIf(is<&S::track, false>),
        field<&S::fov>("fov", "Own field of view", "In place of the shot's.").range(1, 170, "°"),
        field<&S::roll>("roll", "Roll", "Added to the shot's.").range(-720, 720, "°"),
    }};
    return table;
}

const Table& tableOf(const RailSettings*) {
    using S = RailSettings;
    static const Table table{{
        field<&S::points>("points", "Points", "The smooth curve passes through each.").metres().alwaysWritten(),
        field<&S::closed>("closed", "Closed", "Join the last point to the first."),
        field<&S::seconds>("seconds", "By time", "Ride from end to end in this time, and not by the subject's place.")
            .range(0.05, 3600, "s"),
        field<&S::ease>("ease", "Ease", "The share of that time in which it gathers speed, and again loses it.")
            .range(0, 0.5)
            .onlyIf(isTimed),
        field<&S::once>("once", "Play once", "At its end, what asked for it counts no more until it asks anew.")
            .onlyIf(isTimed),
        field<&S::lead>("lead", "Lead", "How far past the point nearest the subject it rides, toward the last point.")
            .range(-1000, 1000, "m")
            .onlyIf(followsSubject),
        field<&S::topSpeed>("top_speed", "Top speed", "It rides no faster, so it never jumps between two legs.")
            .range(0.01, 1000, "m/s")
            .onlyIf(followsSubject),
        field<&S::trackHeight>("track_height", "Track height", "The point that it watches, above the feet.")
            .range(0, 100, "m"),
        field<&S::turnSpeed>(
            "turn_speed", "Top pan speed",
            "Keeps the view from flipping as the subject passes below. It gives way at the picture's edge.")
            .range(10, 1440, "°/s"),
        field<&S::keys>("keys", "Keys",
                        "Aim, field of view and roll along the way. With none, it watches the subject."),
    }};
    return table;
}

constinit const ShotType railType{
    .name = "rail",
    .row = [] { return field<&Shot::rail>("", "Rail", "A camera that rides a curve.").onlyIf(isOfType<railType>); },
    .isPlaced = true,
    .canBeConfined = true,
    .aimsAtSubject = [](const Shot& shot) { return shot.rail.keys.empty(); },
    .playsOnce = [](const Shot& shot) { return shot.rail.once && shot.rail.seconds; },
    .checkSettings = checkRail,
    .compile = compileRail,
    .start = [](const ShotStart& /*start*/, RunnerBox& runner) { runner.emplace<RailShot>(); },
};

} // namespace sightline::core
