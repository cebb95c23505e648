#include "model/tools/propose_cameras.h"

#include "model/audit/fixes.h"
#include "model/audit/understudies.h"
#include "model/audit/vantage.h"
#include "model/project/sharing.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

void giveCameras(Project& project, Id id, const std::vector<dvec3>& places) {
    if (core::Zone* zone = findIn(project.rig.zones, id)) {
        const Project before = project;
        const core::Names cameras =
            addTrackingCameras(project, places, zone->name, places.size() > 1 ? zone->name + " cameras" : "");
        zone->shot = cameras.size() > 1 ? addBestOf(project, cameras, zone->name) : cameras.front();
        settle(project, before);
    }
}

} // namespace

std::optional<Proposal> proposeCameras(const Project& project, const std::shared_ptr<const Geometry>& geometry, Id zone,
                                       const AuditProgress& progress) {
    constexpr std::size_t firstCameras = 6;
    // The players of one seed miss a few places, which those of the next find.
    constexpr std::uint64_t seeds = 3;
    const auto surveyed = [&](double area) { return !progress || progress(AuditStage::Surveying, area); };
    const Testbed bare(project, geometry, std::make_shared<const Territory>(project, *geometry, surveyed));
    const Vantages vantages(bare);
    const std::vector<dvec3> places =
        vantages.covering(vantages.groundOf(*findIn(project.rig.zones, zone)), firstCameras).cameras;
    if (places.empty()) {
        return std::nullopt;
    }
    Project edited = project;
    giveCameras(edited, zone, places);
    const auto isOfThem = [&](const Finding& finding) {
        return finding.fails() && findNamed(project.rig.shots, finding.fault().culprit) == nullptr;
    };
    Fixes fixes;
    PlayedAudit last{
        std::make_shared<const Audit>(project, geometry, bare.territory(), AuditOptions{.within = Bounds()}),
        {},
        0,
        {},
        {}};
    for (std::uint64_t seed = seeds; seed > 0; --seed) {
        const AuditOptions options{.seed = seed, .within = boundsOf(project, zone, *geometry)};
        std::optional<PlayedAudit> played = playAudit(edited, geometry, options, &last, progress);
        if (!played) {
            return std::nullopt;
        }
        Mending mending = mend(std::move(*played), {isOfThem, true}, progress);
        std::ranges::transform(mending.mends, std::back_inserter(fixes), &Mend::fix);
        last = std::move(mending.result);
        edited = last.audit->project();
    }
    const auto add = [zone, places, fixes](Project& target) {
        giveCameras(target, zone, places);
        inTurn(fixes).apply(target);
        const core::Zone* user = findIn(target.rig.zones, zone);
        return user != nullptr ? findNamed(target.rig.shots, user->shot)->id : fixed::nothing;
    };
    const auto isAdded = [&](const core::Shot& shot) {
        return core::isPlaced(shot) && findIn(project.rig.shots, shot.id) == nullptr;
    };
    const auto warnsOfThem = [&](const Finding& finding) {
        const Fault& fault = finding.fault();
        const auto isNew = [&](const std::string& name) {
            return findNamed(edited.rig.shots, name) != nullptr && findNamed(project.rig.shots, name) == nullptr;
        };
        return finding.severity == Problem::Severity::Warning && (isNew(fault.culprit) || isNew(fault.other));
    };
    return Proposal{add, static_cast<std::size_t>(std::ranges::count_if(edited.rig.shots, isAdded)),
                    static_cast<std::size_t>(std::ranges::count_if(last.report.findings, isOfThem)),
                    static_cast<std::size_t>(std::ranges::count_if(last.report.findings, warnsOfThem))};
}

} // namespace sightline::model
