#include "kinds/kinds.h"
#include "shots/pair_layout.h"
#include "shots/placed.h"

namespace sightline::core {
namespace {

/// Films the subject with an anchor, from one side of the line between them.
class PairShot final : public ShotRunner {
public:
    PairShot(const LineSide& handed, const ViewAngles& facing) : line_(handed), facing_(facing) {}

    void update(Index index, const Context& context, Pose& pose, ShotReport& report) override {
        constexpr double returnSpeed = 2;
        const Shot& shot = context.shot();
        const Subject& subject = context.subject;
        const Index anchor = context.rig.shots[index].partner;
        const bool jumped = context.anchors.jumped(anchor);
        const bool settles = context.settling || jumped;
        const PairLayout layout = layOut(anchor, settles, context);
        pose = {};
        pose.lens = {shot.fov, shot.shift, shot.nearPlane * std::min(subject.scale, 1.0)};
        if (settles) {
            chooseSetUp(layout, {context.site, anchor}, pose.lens, context);
        }
        setUp_.favours = shot.pair.favours;
        line_ = {{context.site, anchor}, setUp_.side, subject.feet, context.time};

        const Way way = wayTo(layout, setUp_, pose.lens, context);
        const double length = glm::distance(way.from, way.reached);
        length_ = settles || !isHeld_ ? length : std::min(length, length_ + subject.sized(returnSpeed) * context.dt);
        isHeld_ = way.share < 1 || length_ < length;
        pose.position = way.from + limitLength(way.reached - way.from, length_);
        const dvec3 camera = subject.toLocal(pose.position - subject.feet);
        const ViewAngles view = layout.viewFrom(camera, setUp_.favours);
        pose.rotation = subject.frame * viewRotation(view.yaw, view.pitch);
        pose.lens.fov = context.input.player.fovChanges ? layout.fovFrom(camera, setUp_.favours) : shot.fov;
        pose.focus = subject.feet + subject.toWorld(layout.subject.place);
        pose.watchesSubject = true;
        report = placedReport(pose, subject);
        report.aim = setUp_.favours == Favours::Other ? subject.feet + subject.toWorld(other_) : pose.focus;
        report.obstructed = isHeld_;
        report.jumped = jumped;
    }

    LineSide lineSide(const LineSide& /*handed*/) const override {
        return line_;
    }

private:
    struct Way {
        dvec3 from;
        dvec3 reached;
        double share; ///< Of the room that it wants.
    };

    PairLayout layOut(Index anchor, bool settles, const Context& context) {
        constexpr double usualRadius = 0.5;
        const Shot& shot = context.shot();
        const Subject& subject = context.subject;
        const dvec3 other = subject.toLocal(context.anchors.positionOf(context.rig, anchor) - subject.feet);
        const double seconds = settles ? 0 : shot.pair.seconds;
        other_ = following_.step(other_, other, seconds, context.dt);
        // Two who stand in one place have no line, so the last one stays.
        if (horizontalLength(other) > subject.sized(0.1)) {
            // The line whirls round as one walks close by the other.
            constexpr double widestLag = 35;
            const double off = wrapDegrees(yawOf(other) - yaw_);
            const double goal = yaw_ + (seconds > 0 ? std::clamp(off, -widestLag, widestLag) : off);
            yaw_ = turning_.step(yaw_, goal, seconds, context.dt);
        } else if (settles) {
            yaw_ = subject.yaw;
        }
        const double size = subject.height / 1.8;
        const double otherSize = std::max(context.rig.settings.anchors[anchor].radius / usualRadius, 0.1);
        return {shot.pair,
                {unitY * (0.92 * subject.height), size},
                {other_, otherSize},
                headingOf(yaw_),
                shot.fov,
                context.input.aspect,
                other};
    }

    /// The way to the camera may lead through a person. Where it `endsHere`, it must come out on the other side.
    static Sweep sweepPastPeople(const dvec3& from, const dvec3& to, double radius, bool endsHere,
                                 const Context& context) {
        const Sweep first = context.scene.sweep(from, to, radius, Probe::Purpose::Arm);
        if (!first.hit || (first.tags & tag::npc) == 0) {
            return first;
        }
        Filter walls = context.sites.home().blocking;
        walls.tags = walls.only ? walls.tags & ~tag::npc : walls.tags | tag::npc;
        const Sweep past = context.scene.sweep(from, to, radius, Probe::Purpose::Arm, walls);
        const double personWidth = context.subject.sized(0.6);
        return !endsHere || past.distance - first.distance > 2 * radius + personWidth ? past : first;
    }

    /// A wall that is nearer than the shoulder offset moves the whole way toward the line.
    static Way wayTo(const PairLayout& layout, const PairLayout::SetUp& setUp, const Lens& lens,
                     const Context& context) {
        const Subject& subject = context.subject;
        const auto inWorld = [&](const dvec3& local) { return subject.feet + subject.toWorld(local); };
        const double radius = probeRadius(lens, context.clearedAspect) + subject.sized(0.05);
        const dvec3 head = reachFromBody(inWorld(layout.subject.place), radius, context);
        const dvec3 waypoint = inWorld(layout.waypoint(setUp));
        const dvec3 wanted = inWorld(layout.position(setUp));
        const Sweep out = sweepPastPeople(head, waypoint, radius, false, context);
        const double lacking = glm::dot(out.end - waypoint, out.normal);
        const dvec3 inward = out.hit ? out.normal * (lacking + 1e-3) : dvec3(0);
        const dvec3 from = sweepPastPeople(out.end, waypoint + inward, radius, false, context).end;
        const bool isOverOther = glm::distance(wanted, inWorld(layout.otherNow)) < layout.other.size;
        const Sweep along = sweepPastPeople(from, wanted + inward, radius, !isOverOther, context);
        const double missed = out.hit || along.hit ? glm::distance(along.end, wanted) : 0;
        return {from, along.end, std::max(1 - missed / std::max(glm::distance(waypoint, wanted), 1e-9), 0.0)};
    }

    void chooseSetUp(const PairLayout& layout, Ref anchor, const Lens& lens, const Context& context) {
        constexpr double enoughRoom = 0.7;
        setUp_ = {layout.settings.favours, chooseSide(layout, anchor, lens, context)};
        double most = 0;
        for (const double swing : {0.0, 35.0, -35.0, 65.0, -65.0}) {
            const double room = wayTo(layout, {Favours::Both, setUp_.side, swing}, lens, context).share;
            if (most < enoughRoom && room > most) {
                most = room;
                setUp_.swing = swing;
            }
        }
    }

    double chooseSide(const PairLayout& layout, Ref anchor, const Lens& lens, const Context& context) const {
        constexpr double longestAside = 20;
        constexpr double clearGain = 0.1;
        const Subject& subject = context.subject;
        if (layout.settings.side != PairSide::Room) {
            return layout.settings.side == PairSide::Right ? 1 : -1;
        }
        if (line_.anchor == anchor && context.time - line_.time < longestAside &&
            glm::distance(line_.feet, subject.feet) < subject.sized(2)) {
            return line_.side;
        }
        double rightsGain = 0;
        for (const Favours favours : {Favours::Subject, Favours::Other, Favours::Both}) {
            rightsGain +=
                wayTo(layout, {favours, 1}, lens, context).share - wayTo(layout, {favours, -1}, lens, context).share;
        }
        // Where both have room, it stays on the side that the picture is on.
        const bool looksRight = glm::dot(headingOf(facing_.yaw), rightOf(layout.along)) > 0.05;
        return rightsGain > (looksRight ? clearGain : -clearGain) ? 1 : -1;
    }

    LineSide line_;
    ViewAngles facing_;
    PairLayout::SetUp setUp_{Favours::Both, 1};
    dvec3 other_{0}; ///< Local, from the feet.
    Spring<dvec3> following_;
    double yaw_ = 0; ///< Of the line.
    Spring<double> turning_;
    double length_ = 0;
    bool isHeld_ = false;
};

void checkPair(const Shot& shot, const String& path, Problems& problems) {
    if (shot.pair.with.empty()) {
        addError(problems, joinPath(path, "with"), "the pair " + inQuotes(shot.name) + " needs an anchor to film");
    }
}

} // namespace

std::span<const char* const> namesOf(Favours) {
    static constexpr std::array names{"subject", "other", "both"};
    return names;
}

std::span<const char* const> namesOf(PairSide) {
    static constexpr std::array names{"room", "left", "right"};
    return names;
}

const Table& tableOf(const PairSettings*) {
    using S = PairSettings;
    static const Table table{{
        field<&S::with>("with", "With", "The anchor at the other's head. A radius of 0.5 m is a person's size.")
            .naming(Refers::Anchor)
            .alwaysWritten(),
        field<&S::favours>("favours", "Favours", "Whose face is seen, over the shoulder of whoever is left.")
            .alwaysWritten(),
        field<&S::side>("side", "Side",
                        "Of the line, as the subject faces the other. Room takes the side that has it."),
        field<&S::distance>("distance", "Distance", "Behind the nearer head. It draws back if both heads need that.")
            .range(0.3, 100, "m"),
        field<&S::shoulder>("shoulder", "Shoulder offset", "How far off the line it stands.").range(0.2, 20, "m"),
        field<&S::seconds>("seconds", "Time", "How long it takes to follow the two as they move.").range(0, 10, "s"),
    }};
    return table;
}

constinit const ShotType pairType{
    .name = "pair",
    .row = [] { return field<&Shot::pair>("", "Pair", "A conversation's camera.").onlyIf(isOfType<pairType>); },
    .standsByFov = true,
    .checkSettings = checkPair,
    .compile = [](const Shot& shot, const CompiledRig& rig,
                  CompiledShot& compiled) { compiled.partner = rig.anchorNames.find(shot.pair.with); },
    .start = [](const ShotStart& start, RunnerBox& runner) { runner.emplace<PairShot>(start.lineSide, start.facing); },
};

} // namespace sightline::core
