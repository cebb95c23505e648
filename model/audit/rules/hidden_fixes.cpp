#include "model/audit/rules/hidden_fixes.h"

#include "kinds/kinds.h"
#include "model/audit/understudies.h"
#include "model/audit/vantage.h"
#include "model/ground/flights.h"
#include "model/scene/placement.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

bool isRail(const core::Shot& shot) {
    return &core::typeOf(shot) == &core::railType;
}

std::vector<dvec3> placesOf(const Finding& finding) {
    constexpr std::size_t mostPlaces = 600;
    std::vector<dvec3> places;
    std::ranges::transform(thinned(finding.sightings, mostPlaces), std::back_inserter(places), &Sighting::position);
    return places;
}

/// An aim, and the vertical field of view that holds some points on the narrowest screen.
struct Framing {
    dvec3 lookAt;
    double fov;
};

Framing framingAlong(const dvec3& eye, const dvec3& lookAt, const std::vector<dvec3>& points, const Project& project) {
    constexpr double margin = 1.08;
    const double aspect = *aspectOf(std::ranges::min(project.audit.shapes, {}, aspectOf));
    const dquat toView = glm::conjugate(facing(project, eye, lookAt - eye));
    double half = 0;
    for (const dvec3& point : points) {
        const dvec3 seen = toView * (point - eye);
        half =
            std::max(half, core::atanDegrees(std::max(std::abs(seen.x) / aspect, std::abs(seen.y)) * margin, -seen.z));
    }
    return {lookAt, std::ceil(2 * half)};
}

/// The aim that needs the narrowest lens.
Framing tightestFraming(const dvec3& eye, const std::vector<dvec3>& points, const Project& project) {
    constexpr int rounds = 40;
    Bounds bounds;
    std::ranges::for_each(points, [&](const dvec3& point) { bounds.add(point); });
    Framing best = framingAlong(eye, tidy(bounds.center()), points, project);
    double step = glm::distance(eye, best.lookAt) / 4;
    for (int round = 0; round < rounds; ++round) {
        const Framing before = best;
        for (const dvec3& way : {unitX, -unitX, unitY, -unitY}) {
            const dvec3 aim = tidy(before.lookAt + facing(project, eye, before.lookAt - eye) * way * step);
            const Framing tried = framingAlong(eye, aim, points, project);
            best = tried.fov < best.fov ? tried : best;
        }
        step /= best.fov < before.fov ? 1 : 1.5;
    }
    return best;
}

QuickFix setLens(const core::Shot& shot, double fov) {
    return editShot(fmt::format("Widen the Lens to {}°", fov), shot.name,
                    [=](core::Shot& edited) { edited.fov = fov; });
}

void aimAnew(Fixes& fixes, const core::Shot& shot, const Finding& finding, const Audit& audit) {
    const double widest = std::max(std::min(shot.fov + 30, 90.0), shot.fov);
    const Project& project = audit.project();
    const Vantages vantages(audit.testbed());
    std::vector<dvec3> points;
    // The middle of a jump, as its top is over in a moment.
    const double jumpShare = 0.5 + 0.8 * highestJumpOf(characterOf(project)) / characterOf(project).body.height;
    for (const dvec3& feet : vantages.groundOf(shot.name)) {
        points.push_back(vantages.onBody(feet, 0.5));
        points.push_back(vantages.onBody(feet, jumpShare));
    }
    for (const dvec3& feet : placesOf(finding)) {
        points.push_back(vantages.onBody(feet, 0.5));
    }
    const dvec3& eye = shot.fixed.position;
    const Framing tightest = tightestFraming(eye, points, project);
    const double widened = framingAlong(eye, shot.fixed.lookAt, points, project).fov;
    const auto aim = [&](const std::string& label, double fov) {
        fixes.push_back(editShot(label, shot.name, [=](core::Shot& edited) {
            edited.fixed.lookAt = tightest.lookAt;
            edited.fov = fov;
        }));
    };
    if (tightest.fov <= shot.fov) {
        aim("Aim It at the Player's Ground", shot.fov);
    }
    if (widened > shot.fov && widened <= std::min(widest, tightest.fov + 10)) {
        fixes.push_back(setLens(shot, widened));
    }
    if (tightest.fov > shot.fov && tightest.fov <= widest) {
        aim(fmt::format("Aim It Anew, with a {}° Lens", tightest.fov), tightest.fov);
    }
}

void speedUpRail(Fixes& fixes, const core::Shot& shot, const Audit& audit) {
    double fastest = 0;
    for (const Survey& survey : audit.territory().surveys()) {
        const CharacterSettings& character = survey.character();
        fastest = std::max({fastest, character.walk.speed, character.run.enabled ? character.run.speed : 0,
                            character.drive.enabled ? character.drive.topSpeed : 0});
    }
    // A rail on the outside of a bend has farther to go.
    for (const double speed : {std::ceil(fastest * 1.25), std::ceil(fastest * 2.5)}) {
        if (isRail(shot) && shot.rail.topSpeed < speed) {
            fixes.push_back(editShot(fmt::format("Raise Its Top Speed to {} m/s", speed), shot.name,
                                     [=](core::Shot& edited) { edited.rail.topSpeed = speed; }));
        }
    }
}

/// A zone that holds on after the player has left it can carry its camera round a corner.
void narrowMargins(Fixes& fixes, const Finding& finding, const Project& project) {
    const double usual = core::Zone().exitMargin;
    for (const std::string& name : finding.worst().zones) {
        if (const core::Zone* zone = findNamed(project.rig.zones, name); zone != nullptr && zone->exitMargin > usual) {
            fixes.push_back(
                editZone("Narrow the Exit Margin", name, [=](core::Zone& edited) { edited.exitMargin = usual; }));
        }
    }
}

void moveToSee(Fixes& fixes, const core::Shot& shot, const Viewpoint& view, const Finding& finding,
               const Vantages& vantages) {
    std::vector<dvec3> ground = placesOf(finding);
    std::ranges::copy(vantages.groundOf(shot.name), std::back_inserter(ground));
    for (const dvec3& place : vantages.near(shot.fixed.position, ground, 3)) {
        fixes.push_back(
            editShot(moveLabel(view, place), shot.name, [=](core::Shot& edited) { edited.fixed.position = place; }));
    }
}

void addCameras(Fixes& fixes, const core::Shot& shot, const Finding& finding, const Vantages& vantages) {
    constexpr std::size_t mostCameras = 4;
    // One from the same side spares the player a cut that turns the view round.
    for (const std::optional<dvec3>& like : {finding.worst().eye, std::optional<dvec3>()}) {
        const Vantages::Cover cover = vantages.covering(placesOf(finding), mostCameras, like);
        if (!cover.cameras.empty() && (cover.seen == 1 || !like)) {
            fixes.push_back(
                {"Add " + counted(cover.cameras.size(), "More Camera"),
                 [name = shot.name, cover](Project& project) { addUnderstudies(project, name, cover.cameras); }});
        }
    }
}

} // namespace

Fixes frameSubject(const Finding& finding, const Audit& audit) {
    const core::Shot* shot = findNamed(audit.project().rig.shots, finding.fault().culprit);
    Fixes fixes;
    if (shot == nullptr) {
        return fixes;
    }
    if (editingOf(*shot).canTrack && !shot->fixed.track) {
        if (!shot->viewHeight) {
            aimAnew(fixes, *shot, finding, audit);
        }
        fixes.push_back(
            editShot("Track the Player", shot->name, [](core::Shot& edited) { edited.fixed.track = true; }));
    }
    speedUpRail(fixes, *shot, audit);
    narrowMargins(fixes, finding, audit.project());
    if (!shot->viewHeight && shot->fov <= 75) {
        fixes.push_back(setLens(*shot, shot->fov + 15));
    }
    return fixes;
}

Fixes seeRoundLevel(const Finding& finding, const Audit& audit) {
    const core::Shot* shot = findNamed(audit.project().rig.shots, finding.fault().culprit);
    Fixes fixes;
    if (shot == nullptr || !core::isPlaced(*shot)) {
        return fixes;
    }
    const Vantages vantages(audit.testbed());
    narrowMargins(fixes, finding, audit.project());
    speedUpRail(fixes, *shot, audit);
    if (editingOf(*shot).canTrack) {
        moveToSee(fixes, *shot, placedCamera(audit.project(), shot->id)->view, finding, vantages);
    }
    addCameras(fixes, *shot, finding, vantages);
    return fixes;
}

Fixes seeFarther(const Finding& finding, const Audit& audit) {
    const std::string& name = finding.fault().culprit;
    std::vector<dvec3> ground = Vantages(audit.testbed()).groundOf(name);
    std::ranges::copy(placesOf(finding), std::back_inserter(ground));
    const auto away = [&](const dvec3& feet) { return glm::distance(feet, finding.worst().eye.value_or(feet)); };
    const double reach = std::ceil(away(std::ranges::max(ground, {}, away)) * 1.25 + 5);
    return {editShot(fmt::format("Move the Far Plane to {} m", reach), name,
                     [=](core::Shot& edited) { edited.farPlane = std::max(edited.farPlane, reach); })};
}

} // namespace sightline::model
