#include "model/audit/fixes.h"

#include "model/audit/rules/blind_camera.h"
#include "model/level/shapes.h"
#include "model/project/edits.h"
#include "model/project/sharing.h"
#include "model/scene/placement.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::model {
namespace {

Id ownId(Project& project, Id id) {
    return isShared(id) ? overrideShared(project, id) : id;
}

void setBlendsBothWays(Project& project, const Fault& fault, core::BlendStyle style, double seconds) {
    if (findNamed(project.rig.shots, fault.other) == nullptr ||
        findNamed(project.rig.shots, fault.culprit) == nullptr) {
        return;
    }
    for (const auto& [from, to] : {std::pair(fault.other, fault.culprit), std::pair(fault.culprit, fault.other)}) {
        const Id pair = ensureBlendPair(project, from, to);
        core::BlendRule& rule = findIn(project.rig.blends.pairs, pair)->rule;
        rule.style = style;
        rule.seconds = seconds;
    }
}

/// Null unless one chooses between the fault's two shots.
const core::Shot* bestOfBetween(const Fault& fault, const Project& project) {
    const auto found = std::ranges::find_if(project.rig.shots, [&](const core::Shot& shot) {
        const core::Names& held = shot.bestOf.shots;
        return &core::typeOf(shot) == &core::bestOfType && std::ranges::count(held, fault.culprit) > 0 &&
               std::ranges::count(held, fault.other) > 0;
    });
    return found != project.rig.shots.end() ? &*found : nullptr;
}

/// Round the post or beam that a point lies on. Anything larger would let the camera into a wall.
std::optional<Bounds> clutterAt(const dvec3& point, const Audit& audit) {
    constexpr double thickest = 1.3;
    std::optional<Bounds> found;
    const auto isClutter = [&](const Bounds& bounds) {
        std::array sizes{bounds.size().x, bounds.size().y, bounds.size().z};
        std::ranges::sort(sizes);
        return sizes[1] <= thickest && bounds.meets({point, point}, 0.05);
    };
    for (const Block& block : audit.project().blockout) {
        const Bounds bounds = glm::distance(block.position, point) <= glm::length(block.size)
                                  ? boundsOf(audit.project(), block.id, audit.geometry())
                                  : Bounds();
        found = isClutter(bounds) ? bounds : found;
    }
    if (const Level* level = audit.geometry().level()) {
        const auto isNear = [&](const Bounds& bounds) { return bounds.meets({point, point}, 0.05); };
        level->forEachSolid(isNear, [&](std::size_t /*part*/, const MeshCopy& copy) {
            const Bounds bounds = transformed(boundsOf(*copy.mesh), copy.transform);
            found = isClutter(bounds) ? bounds : found;
        });
    }
    return found;
}

std::vector<Bounds> clutterBehind(const Finding& finding, const Audit& audit) {
    constexpr std::size_t mostSightings = 40;
    const Project& project = audit.project();
    const Eyes eyes(project, audit.geometry());
    std::vector<Bounds> clutter;
    for (const Sighting& sighting : thinned(finding.sightings, mostSightings)) {
        const dvec3 chin = sighting.position + upAt(project, sighting.position) * (project.rig.subject.height * 0.83);
        const std::optional<dvec3> touched = eyes.firstTouch(chin, sighting.eye.value_or(chin), 0.6);
        const std::optional<Bounds> bounds = touched ? clutterAt(*touched, audit) : std::nullopt;
        if (bounds && std::ranges::none_of(clutter, [&](const Bounds& known) { return known.holds(*bounds); })) {
            clutter.push_back(*bounds);
        }
    }
    return clutter;
}

QuickFix giveSpan(const char* label, const std::string& zone, double lowest, double highest) {
    return {label, [=](Project& project) {
                if (const core::Zone* user = findNamed(project.rig.zones, zone)) {
                    const Id span = addSpan(project, user->id);
                    findIn(project.rig.spans, span)->keys = {
                        {lowest, 0.5}, {(lowest + highest) / 2, 1}, {highest, 0.5}};
                }
            }};
}

} // namespace

Id cameraNamed(const Project& project, const std::string& name) {
    if (const core::Shot* shot = findNamed(project.rig.shots, name)) {
        return shot->id;
    }
    const core::WaitingCamera* camera = findNamed(project.rig.waiting.cameras, name);
    return camera != nullptr ? camera->id : fixed::nothing;
}

std::string moveLabel(const Viewpoint& from, const dvec3& to) {
    const std::array<std::pair<const char*, dvec3>, 6> ways{
        {{"Forward", -unitZ}, {"Back", unitZ}, {"Up", unitY}, {"Down", -unitY}, {"Right", unitX}, {"Left", -unitX}}};
    const dvec3 move = glm::conjugate(from.rotation) * (to - from.position);
    const auto along = [&](const auto& way) { return glm::dot(way.second, move); };
    return fmt::format("Move It {:.1f} m {}", glm::length(move), std::ranges::max(ways, {}, along).first);
}

QuickFix editShot(std::string label, const std::string& name, const std::function<void(core::Shot&)>& change) {
    return {std::move(label), [=](Project& project) {
                if (const core::Shot* shot = findNamed(project.rig.shots, name)) {
                    const Id own = ownId(project, shot->id);
                    change(*findIn(project.rig.shots, own));
                }
            }};
}

QuickFix editZone(std::string label, const std::string& name, const std::function<void(core::Zone&)>& change) {
    return {std::move(label), [=](Project& project) {
                if (core::Zone* zone = findNamed(project.rig.zones, name)) {
                    change(*zone);
                }
            }};
}

QuickFix setBlend(const Finding& finding, const Project& audited, const std::string& label, core::BlendStyle style,
                  double seconds) {
    if (const core::Shot* chooser = bestOfBetween(finding.fault(), audited)) {
        return editShot(label, chooser->name, [=](core::Shot& shot) {
            shot.bestOf.blend.style = style;
            shot.bestOf.blend.seconds = seconds;
        });
    }
    Ids fading;
    for (const core::Zone* zone : fadesBehind(finding, audited)) {
        fading.push_back(zone->id);
    }
    const auto apply = [=, fault = finding.fault()](Project& project) {
        setBlendsBothWays(project, fault, style, seconds);
        for (core::Zone& zone : project.rig.zones) {
            zone.fade = isAmong(fading, zone.id) ? 0 : zone.fade;
        }
    };
    return {fading.empty() ? label : label + ", with No Fade", apply};
}

Fixes makeItACut(const Finding& finding, const Audit& audit) {
    return {setBlend(finding, audit.project(), "Make It a Cut", core::BlendStyle::Cut, core::BlendRule().seconds)};
}

Fixes moveCamera(const Finding& finding, const Audit& audit) {
    constexpr std::size_t mostFixes = 4;
    constexpr double room = 0.3;
    constexpr double leastView = 2;
    const Project& audited = audit.project();
    const std::string& name = finding.fault().culprit;
    const core::Shot* shot = findNamed(audited.rig.shots, name);
    std::optional<PlacedCamera> camera = placedCamera(audited, cameraNamed(audited, name));
    if (!camera) {
        return {};
    }
    const Eyes eyes(audited, audit.geometry());
    camera->view.nearPlane = shot != nullptr ? shot->nearPlane : camera->view.nearPlane;
    const core::Zone* zone = shot != nullptr ? zoneAsking(audited, shot->name) : nullptr;
    const dvec3 feet = zone != nullptr ? standingIn(*zone, audit.geometry()).position : dvec3(0);
    const dvec3 head = feet + upAt(audited, feet) * audited.rig.subject.height;
    Fixes fixes;
    for (const double distance : {0.35, 0.7, 1.2, 2.0, 3.0, 4.5, 7.0}) {
        for (const dvec3& way : {-unitZ, unitZ, unitY, unitX, -unitX, -unitY}) {
            Viewpoint view = camera->view;
            view.position += view.rotation * way * distance;
            const bool hasView = eyes.room({view.position, view.rotation * -unitZ}, leastView) == leastView;
            const bool servesZone = zone == nullptr || eyes.sees(view.position, head);
            if (fixes.size() < mostFixes && hasView && servesZone &&
                !eyes.touches(view.position, std::max(room, 1.8 * view.nearPlane)) &&
                blindnessOf(view, {audited, audit.geometry(), audit.territory()}) == nullptr) {
                fixes.push_back({moveLabel(camera->view, view.position), [=](Project& project) {
                                     if (const Id moved = cameraNamed(project, name); moved != fixed::nothing) {
                                         place(project, ownId(project, moved), {view.position, view.rotation});
                                     }
                                 }});
            }
        }
    }
    return fixes;
}

Fixes calmOrbit(const Finding& finding, const Audit& audit) {
    Fixes fixes;
    if (const std::vector<Bounds> clutter = clutterBehind(finding, audit); !clutter.empty()) {
        fixes.push_back({"Add " + counted(clutter.size(), "Clear Volume"), [clutter](Project& project) {
                             for (const Bounds& bounds : clutter) {
                                 addVolume(project, {0,
                                                     {},
                                                     core::VolumeKind::Clear,
                                                     tidy(bounds.center()),
                                                     noRotation,
                                                     tidy(bounds.size() + 0.1),
                                                     {}});
                             }
                         }});
    }
    for (const std::string& name : finding.objects) {
        const core::Zone* zone = findNamed(audit.project().rig.zones, name);
        if (zone != nullptr && zone->span.empty() && zone->shot == finding.fault().culprit) {
            fixes.push_back(giveSpan("Give the Zone a Low Span", name, -5, 10));
            fixes.push_back(giveSpan("Give the Zone a High Span", name, 40, 70));
            break;
        }
    }
    return fixes;
}

QuickFix inTurn(const Fixes& steps) {
    std::vector<std::string> labels;
    std::ranges::transform(steps, std::back_inserter(labels), &QuickFix::label);
    return {fmt::to_string(fmt::join(labels, ", then ")), [steps](Project& project) {
                for (const QuickFix& step : steps) {
                    const Project before = project;
                    step.apply(project);
                    settle(project, before);
                }
            }};
}

Fixes fixesFor(const Finding& finding, const Audit& audit) {
    const Cause& cause = *finding.fault().cause;
    return cause.fixes != nullptr ? cause.fixes(finding, audit) : Fixes();
}

} // namespace sightline::model
