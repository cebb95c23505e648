#include "model/audit/finding.h"

#include "model/audit/rules/rules.h"
#include "model/project/objects.h"
#include "rig/zone_volume.h"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>
#include <map>
#include <set>

namespace sightline::model {
namespace {

const Acceptance* acceptanceOf(const Sighting& sighting, const Project& project) {
    const auto found = std::ranges::find_if(project.accepted,
                                            [&](const Acceptance& acceptance) { return covers(acceptance, sighting); });
    return found != project.accepted.end() ? &*found : nullptr;
}

void addName(core::Names& names, const std::string& name) {
    if (!name.empty() && std::ranges::count(names, name) == 0) {
        names.push_back(name);
    }
}

/// Each sighting joins the first finding whose worst is within reach. Nothing if that makes too many.
std::vector<Finding> gather(const std::vector<Sighting>& sightings, double reach) {
    // A change of shot goes wrong all along an edge, and is mended in one stroke.
    const Fault& fault = sightings.front().fault;
    const std::size_t mostPlaces = fault.other.empty() ? fault.cause->mostPlaces : 2;
    std::vector<Finding> findings;
    for (const Sighting& sighting : sightings) {
        const auto isNear = [&](const Finding& finding) {
            return glm::distance(finding.worst().position, sighting.position) <= reach;
        };
        auto finding = std::ranges::find_if(findings, isNear);
        if (finding == findings.end()) {
            if (findings.size() == mostPlaces) {
                return {};
            }
            finding = findings.emplace(findings.end());
        }
        finding->sightings.push_back(sighting);
        addName(finding->objects, sighting.fault.culprit);
        addName(finding->objects, sighting.fault.other);
        for (const std::string& zone : sighting.zones) {
            addName(finding->objects, zone);
        }
    }
    return findings;
}

/// What the sightings of one finding have in common. A blend is mended both ways at once.
Fault groupOf(Fault fault) {
    if (fault.cause->isMeant) {
        return {fault.cause, "", "", fault.cue};
    }
    if (fault.cause->isOfBlend && fault.other < fault.culprit) {
        std::swap(fault.culprit, fault.other);
    }
    return fault;
}

/// For one that the main screen does not show.
void sayWhereItShows(Finding& finding, const AuditSettings& settings) {
    const Screen& screen = finding.worst().screen;
    std::vector<std::string> there;
    std::vector<std::string> notThere;
    if (screen.shape != 0) {
        std::set<std::string> shapes;
        for (const Screen& each : screensOf(finding)) {
            shapes.insert(settings.shapes[each.shape]);
        }
        there.push_back(fmt::format("on a {} screen", fmt::join(shapes, " or ")));
        notThere.push_back("on " + settings.shapes.front());
        finding.severity = Problem::Severity::Warning;
    }
    if (screen.pace != Pace::Usual) {
        there.push_back(fmt::format("at {} frames a second", screen.rate(settings)));
        notThere.push_back(fmt::format("at {}", Screen().rate(settings)));
    }
    finding.message += fmt::format(" It shows {}, and not {}.", fmt::join(there, " "), fmt::join(notThere, " "));
}

/// Gives a finding its severity and its words.
void describe(Finding& finding, const Project& project) {
    const Fault& fault = finding.fault();
    const Cause& cause = *fault.cause;
    finding.severity = cause.isError ? Problem::Severity::Error : Problem::Severity::Warning;
    finding.title = cause.title;
    finding.message = fmt::format(fmt::runtime(cause.message), fault.culprit, fault.other, finding.worst().amount);
    finding.advice = cause.advice;
    if (cause.refine != nullptr) {
        cause.refine(finding, project);
    }
    if (const std::vector<const core::Zone*> fades = fadesBehind(finding, project); !fades.empty()) {
        finding.advice =
            fmt::format("The fade of the zone “{}” takes the place of a blend here. Widen it, bring the two "
                        "shots closer together, or set it to 0 so that the blend rules apply.",
                        fades.front()->name);
    }
    if (finding.worst().screen != Screen()) {
        sayWhereItShows(finding, project.audit);
    }
    if (!fault.cue.empty()) {
        finding.message +=
            fmt::format(" This is with the flag “{}” raised, which the game may never do here.", fault.cue);
    }
}

} // namespace

bool covers(const Acceptance& acceptance, const Sighting& sighting) {
    const auto names = [&](const std::string& name) {
        return name.empty() || acceptance.objects.empty() || std::ranges::count(acceptance.objects, name) > 0;
    };
    const bool isNear = glm::distance(acceptance.position, sighting.position) <= acceptance.radius;
    return acceptance.kind == kindOf(sighting.fault.cause->rule) && acceptance.flag == sighting.fault.cue && isNear &&
           names(sighting.fault.culprit) && names(sighting.fault.other);
}

Acceptance Finding::acceptance(const std::string& reason) const {
    constexpr double slack = 3;
    double radius = 0;
    for (const Sighting& sighting : sightings) {
        radius = std::max(radius, glm::distance(sighting.position, worst().position));
    }
    return {fixed::nothing, kind, tidy(worst().position), std::ceil(radius) + slack, objects, reason, fault().cue};
}

std::set<Screen> screensOf(const Finding& finding) {
    std::set<Screen> screens;
    std::ranges::transform(finding.sightings, std::inserter(screens, screens.end()), &Sighting::screen);
    return screens;
}

std::vector<const core::Zone*> fadesBehind(const Finding& finding, const Project& project) {
    // A sighting is at the feet, and may be just outside the edge.
    constexpr double margin = 2;
    const Fault& fault = finding.fault();
    if (!fault.cause->isOfBlend) {
        return {};
    }
    std::vector<const core::Zone*> zones;
    for (const core::Zone& zone : project.rig.zones) {
        if (zone.fade == 0 || (zone.shot != fault.culprit && zone.shot != fault.other)) {
            continue;
        }
        const core::ZoneVolume volume(zone);
        const auto isIn = [&](const Sighting& sighting) { return volume.contains(sighting.position, margin); };
        if (std::ranges::any_of(finding.sightings, isIn)) {
            zones.push_back(&zone);
        }
    }
    return zones;
}

std::vector<Finding> groupSightings(std::vector<Sighting> sightings, const Project& project) {
    const auto rankOf = [](const Sighting& sighting) {
        return std::tuple(sighting.screen, -sighting.amount, sighting.walk, sighting.step);
    };
    std::ranges::stable_sort(sightings, {}, rankOf);
    std::set<Fault> faults;
    std::set<std::string> blind;
    for (const Sighting& sighting : sightings) {
        faults.insert(sighting.fault);
        if (sighting.fault.cause->rule.blames == Blame::CameraPlace) {
            blind.insert(sighting.fault.culprit);
        }
    }
    std::map<std::pair<Fault, std::optional<std::string>>, std::vector<Sighting>> alike;
    for (const Sighting& sighting : sightings) {
        const Fault& fault = sighting.fault;
        // What also happens without the cue is not the cue's doing.
        if (!fault.cue.empty() && faults.contains({fault.cause, fault.culprit, fault.other})) {
            continue;
        }
        const Acceptance* acceptance = acceptanceOf(sighting, project);
        const std::optional<std::string> reason =
            acceptance != nullptr ? std::optional(acceptance->reason) : std::nullopt;
        alike[{groupOf(fault), reason}].push_back(sighting);
    }
    std::vector<Finding> findings;
    for (const auto& [key, same] : alike) {
        // A fault that shows all over a level is gathered from farther round, so that the list stays short.
        const double nearby = 8 * Build::ofHeight(characterOf(project).body.height).scale();
        std::vector<Finding> gathered;
        const bool hasBlindCamera = blind.contains(key.first.culprit) || blind.contains(key.first.other);
        const bool hasOnePlace = key.first.cause->hasOnePlace || !key.first.cue.empty();
        double reach = hasOnePlace || hasBlindCamera || key.second ? core::worldLimit : nearby;
        while (gathered.empty()) {
            gathered = gather(same, reach);
            reach *= 1.3;
        }
        for (Finding& finding : gathered) {
            finding.kind = kindOf(key.first.cause->rule);
            finding.accepted = key.second;
            describe(finding, project);
            findings.push_back(std::move(finding));
        }
    }
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::tuple(finding.accepted.has_value(), finding.severity != Problem::Severity::Error, finding.kind,
                          -finding.worst().amount);
    });
    return findings;
}

} // namespace sightline::model
