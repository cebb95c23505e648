#include "model/audit/plan/drafter.h"
#include "model/project/objects.h"
#include "model/project/references.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

using Purpose = Walk::Purpose;
using Gait = Walk::Gait;
using Look = Walk::Look;

std::string usualShotOf(const Project& project) {
    return defaultShot(project) != nullptr ? defaultShot(project)->name : "";
}

/// Dead level, with nothing on it or over it: a plain, or the brink of a sea or a bare floor.
bool isBlank(const Survey& survey, const Survey::Patch& patch, const World& world) {
    if (patch.plain) {
        return survey.plainOf(patch).isLevel();
    }
    const double radius = Plain::width * survey.grid().spacing() * 0.7;
    const dvec3 over = patch.bounds.center() + unitY * (radius + 2 * survey.character().body.height);
    const auto isWalled = [&](Survey::Index index) { return survey.square(index).walled; };
    return patch.bounds.size().y < 0.01 && std::ranges::none_of(patch.listed, isWalled) &&
           !world.pushOut(toPlain(over), radius, {}).found;
}

void followWalls(Drafter& drafter, const Router::Squares& squares, const World& world) {
    const double cornersApart = 5 * drafter.survey.grid().spacing();
    Router::Squares walled;
    std::vector<dvec3> corners;
    for (const Survey::Index index : squares) {
        const Survey::Square square = drafter.survey.square(index);
        if (!square.walled) {
            continue;
        }
        walled.push_back(index);
        const Survey::Links links = drafter.survey.linksOf(index);
        const dvec3 hips =
            square.feet + drafter.survey.grid().upAt(square.feet) * (drafter.survey.character().body.height * 0.4);
        const auto isSameCorner = [&](const dvec3& other) {
            return glm::distance(other, hips) < cornersApart &&
                   !world.sweep(toPlain(hips), toPlain(other), 0, Body::solid).found;
        };
        if (std::ranges::count(links.items(), Passage::Walk, &Survey::Link::passage) <= 3 &&
            std::ranges::none_of(corners, isSameCorner)) {
            corners.push_back(hips);
            drafter.add({.purpose = Purpose::Walls, .route = {index}, .look = Look::Cornered, .rests = 5},
                        Drafter::Shape::Widest);
        }
    }
    const std::vector<Route> routes = drafter.router.sweep(walled);
    for (std::size_t index = 0; index < routes.size(); ++index) {
        drafter.add({.purpose = Purpose::Walls, .route = routes[index], .look = Look::Swinging},
                    Drafter::Shape::Widest);
        if (index % 3 == 0) {
            drafter.add(
                {.purpose = Purpose::Abilities, .route = routes[index], .gait = Gait::Jumping, .look = Look::Flicking});
        }
    }
}

std::vector<Route> routesRound(const Drafter& drafter, const dvec3& place, double reach, std::size_t most) {
    Router::Squares near = drafter.survey.squaresNear(boundsRound(place, reach));
    std::erase_if(near,
                  [&](Survey::Index index) { return glm::distance(drafter.survey.square(index).feet, place) > reach; });
    return thinned(drafter.router.sweep(near), most);
}

/// A game may raise a cue's flag anywhere, so each is tried all over the level, and beside whoever it films.
void raiseCue(Drafter& drafter, const core::Cue& cue, const std::vector<Route>& everywhere) {
    const Project& project = drafter.project;
    core::Names flags = cue.condition.when;
    flags.push_back(cue.flag);
    std::vector<Route> routes = everywhere;
    bool aims = false;
    for (const core::Shot* shot : shotsWithin(project, cue.shot)) {
        aims = aims || (editingOf(*shot).orbits && shot->orbit.aim.enabled);
        if (const core::Anchor* speaker = partnerOf(project, shot)) {
            const double reach = 3 * drafter.survey.character().body.height;
            std::ranges::copy(routesRound(drafter, speaker->position, reach, 2), std::back_inserter(routes));
        }
    }
    for (const Route& route : routes) {
        drafter.add({.purpose = Purpose::Flags, .route = route, .flags = flags, .toggles = true});
        if (aims) {
            drafter.add({.purpose = Purpose::Abilities, .route = route, .look = Look::Flicking, .flags = flags});
        }
    }
    if (!routes.empty()) {
        drafter.waitOut(cue.shot, {routes.back().front()}, dvec3(0), flags);
    }
}

} // namespace

double planDistrict(Drafter& drafter, const std::vector<const Survey::Patch*>& patches, const World& world,
                    std::optional<int> lane) {
    const Survey& survey = drafter.survey;
    const std::string usual = usualShotOf(drafter.project);
    const bool staysPut = drafter.staysPut(usual);
    Router::Squares chosen;
    Bounds bounds;
    double sparseArea = 0;
    bool isAllBlank = true;
    for (const Survey::Patch* patch : patches) {
        Router::Squares squares = survey.squaresOf(*patch);
        const bool isThin = lane && !staysPut && isBlank(survey, *patch, world);
        if (isThin || (lane && !staysPut && patch->plain)) {
            const std::int64_t apart = isThin ? 4 * Plain::width : Plain::width;
            sparseArea += survey.areaOf(squares.front()) * static_cast<double>(squares.size());
            std::erase_if(squares, [&](Survey::Index index) {
                return (survey.square(index).column.along & (apart - 1)) != *lane;
            });
        }
        isAllBlank = isAllBlank && isThin;
        chosen.insert(chosen.end(), squares.begin(), squares.end());
        bounds.add(patch->bounds);
    }
    // A shot that stays put is tried on all the ground anyway.
    for (const Route& route : staysPut ? std::vector<Route>() : drafter.router.sweep(chosen)) {
        drafter.add({.purpose = Purpose::Ground, .route = route, .look = Look::Steering});
    }
    if (!isAllBlank || bounds.meets(boundsRound(drafter.project.spawn.position, 0), survey.character().body.height)) {
        drafter.tryShot(usual, chosen, bounds.center(), {});
    }
    followWalls(drafter, chosen, world);
    return sparseArea;
}

void planSights(Drafter& drafter, const Geometry& geometry) {
    constexpr std::size_t routesPerCue = 24;
    constexpr std::size_t mostLeaps = 200;
    constexpr double longestLeap = 40;
    const Survey& survey = drafter.survey;
    const Project& project = drafter.project;
    std::vector<Route> everywhere;
    Router::Squares samples;
    for (const Survey::Patch& patch : thinned(survey.patches(), routesPerCue)) {
        const Router::Squares squares = survey.squaresOf(patch);
        everywhere.push_back(drafter.router.comb(squares).front());
        samples.insert(samples.end(), squares.begin(), squares.end());
    }
    for (const core::Cue& cue : project.rig.cues) {
        raiseCue(drafter, cue, everywhere);
    }
    drafter.waitOut(usualShotOf(project), samples, project.spawn.position, {});
    for (const Survey::Ride& ride : survey.rides()) {
        drafter.add({.purpose = Purpose::Abilities, .route = {}, .rests = ride.seconds, .spot = ride.deck});
    }
    std::vector<Survey::Leap> leaps = survey.leaps();
    std::erase_if(leaps, [&](const Survey::Leap& leap) {
        return glm::distance(survey.square(leap.from).feet, leap.to) > longestLeap * survey.grid().spacing();
    });
    for (const Survey::Leap& leap : thinned(leaps, mostLeaps)) {
        drafter.leap(leap, {});
    }
    for (const Thing& thing : geometry.things()) {
        const double reach = core::TargetingSettings().range * 0.7;
        for (const Route& route : thing.tags.contains("target") ? routesRound(drafter, thing.bounds.center(), reach, 2)
                                                                : std::vector<Route>()) {
            drafter.add({.purpose = Purpose::Abilities, .route = route, .look = Look::LockedOn});
        }
    }
}

} // namespace sightline::model
