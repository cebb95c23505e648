#include "model/audit/plan/drafter.h"
#include "model/audit/zone_ground.h"
#include "model/level/shapes.h"

namespace sightline::model {
namespace {

/// The zone's own, and any that silence the rivals at a place.
core::Names flagsToWin(const Project& project, const core::Zone& zone, const dvec3& point) {
    core::Names flags = zone.condition.when;
    for (const core::Zone& rival : project.rig.zones) {
        if (!rival.condition.unless.empty() && hasShape(rival) && core::ZoneVolume(rival).contains(point, 0)) {
            std::ranges::copy_if(rival.condition.unless, std::back_inserter(flags), [&](const std::string& flag) {
                return std::ranges::count(zone.condition.unless, flag) == 0;
            });
        }
    }
    return flags;
}

/// A run through a small zone is over before its shot has blended in.
void standIn(Drafter& drafter, const core::Zone& zone, const dvec3& feet) {
    const Project& project = drafter.project;
    Walk stand{
        .purpose = Walk::Purpose::ZoneStand, .route = {}, .flags = zone.condition.when, .rests = 1, .spot = feet};
    drafter.add(stand, Screen());
    stand.purpose = Walk::Purpose::ZoneGround;
    for (std::size_t shape = 1; shape < project.audit.shapes.size(); ++shape) {
        drafter.add(stand, Screen{shape});
    }
    stand.flags = flagsToWin(project, zone, feet + drafter.survey.grid().upAt(feet) * project.rig.subject.zoneHeight);
    if (stand.flags != zone.condition.when) {
        drafter.add(stand, Screen());
    }
}

/// Whether a place is at least `apart` from those taken so far. It is then taken too.
bool takeIfApart(std::vector<dvec3>& taken, const dvec3& place, double apart) {
    const auto isNear = [&](const dvec3& other) { return glm::distance(other, place) < apart; };
    const bool isApart = std::none_of(taken.rbegin(), taken.rend(), isNear);
    if (isApart) {
        taken.push_back(place);
    }
    return isApart;
}

void cross(Drafter& drafter, const core::Zone& zone, const std::vector<ZoneGround::Entry>& entries) {
    constexpr double mostCrossings = 20;
    const Survey& survey = drafter.survey;
    const double apart = std::max(static_cast<double>(entries.size()) / mostCrossings, 3.0) * survey.grid().spacing();
    // An edge is crossed from each side, however near the places are.
    std::map<std::array<long, 3>, std::vector<dvec3>> takenByWay;
    for (const ZoneGround::Entry& entry : entries) {
        const dvec3 start = survey.square(entry.from).feet;
        const dvec3 way = core::directionOr(survey.square(entry.to).feet - start, unitY) * 0.7;
        if (!takeIfApart(takenByWay[{std::lround(way.x), std::lround(way.y), std::lround(way.z)}], start, apart)) {
            continue;
        }
        Walk walk{.purpose = Walk::Purpose::ZoneEdges,
                  .route = drafter.router.through(entry.from, entry.to),
                  .flags = zone.condition.when};
        if (drafter.router.passage(entry.to, entry.from)) {
            Walk out = walk;
            std::ranges::reverse(out.route);
            walk.route.insert(walk.route.end(), out.route.begin() + 1, out.route.end());
            drafter.add(std::move(out));
        }
        drafter.add(std::move(walk));
    }
}

/// A zone that depends on flags is walked all over with them raised, and again while they come and go.
void sweepUnderFlags(Drafter& drafter, const core::Zone& zone, const Router::Squares& ground) {
    std::vector<core::Names> choices;
    if (!zone.condition.when.empty()) {
        choices.push_back(zone.condition.when);
    }
    for (const std::string& flag : zone.condition.unless) {
        choices.push_back(zone.condition.when);
        choices.back().push_back(flag);
    }
    for (const Route& route : choices.empty() ? std::vector<Route>() : drafter.router.sweep(ground)) {
        for (const core::Names& flags : choices) {
            drafter.add(
                {.purpose = Walk::Purpose::Flags, .route = route, .look = Walk::Look::Steering, .flags = flags});
            drafter.add({.purpose = Walk::Purpose::Flags, .route = route, .flags = flags, .toggles = true});
        }
    }
}

void enterByAir(Drafter& drafter, const core::Zone& zone, const ZoneGround& ground, const World& world) {
    if (const std::optional<Survey::Index> below = ground.groundBelow()) {
        drafter.jumpAt(*below, zone.condition.when);
    } else if (const std::optional<Survey::Leap> leap = ground.leapInto(world)) {
        drafter.leap(*leap, zone.condition.when);
    }
}

} // namespace

void planZone(Drafter& drafter, const core::Zone& zone, const World& world) {
    if (!hasShape(zone)) {
        return;
    }
    const ZoneGround ground(drafter.project, zone, drafter.survey);
    const Router::Squares& squares = ground.squares();
    const std::vector<ZoneGround::Entry> entries = ground.entries();
    if (squares.empty() && entries.empty()) {
        enterByAir(drafter, zone, ground, world);
        return;
    }
    const Router::Squares middle = drafter.router.spread(squares, zone.position, 1);
    standIn(drafter, zone, middle.empty() ? entries.front().inside : drafter.survey.square(middle.front()).feet);
    cross(drafter, zone, entries);
    drafter.tryShot(zone.shot, squares, zone.position, zone.condition.when);
    drafter.waitOut(zone.shot, squares, zone.position, zone.condition.when);
    sweepUnderFlags(drafter, zone, squares);
}

} // namespace sightline::model
