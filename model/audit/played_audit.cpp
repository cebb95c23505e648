#include "model/audit/played_audit.h"

#include "model/audit/edit_reach.h"

#include <fmt/format.h>
#include <numeric>

namespace sightline::model {
namespace {

/// Null for each walk that must be played.
std::vector<std::shared_ptr<const WalkRecord>> recordsThatStand(const Audit& audit, const PlayedAudit* earlier) {
    std::vector<std::shared_ptr<const WalkRecord>> records(audit.walks().size());
    if (earlier == nullptr) {
        return records;
    }
    const EditReach edit(earlier->audit->testbed(), audit.testbed());
    std::unordered_map<std::uint64_t, std::size_t> known;
    for (const Walk& walk : earlier->audit->walks()) {
        known.emplace(walk.key, known.size());
    }
    for (std::size_t walk = 0; walk < records.size(); ++walk) {
        const auto found = known.find(audit.walks()[walk].key);
        if (found != known.end() && !edit.touches(*earlier->records[found->second])) {
            records[walk] = earlier->records[found->second];
        }
    }
    return records;
}

} // namespace

void PlayedAudit::conclude() {
    std::vector<std::size_t> all(records.size());
    std::iota(all.begin(), all.end(), 0);
    seen = addUp(all, records);
    report = audit->report(seen, audit->project().accepted);
}

std::string progressText(AuditStage stage, double amount) {
    if (stage == AuditStage::Surveying) {
        return fmt::format("Finding the ground: {:.0f} m²", amount);
    }
    return fmt::format("{}: {:.0f}%", stage == AuditStage::Playing ? "Playing" : "Trying fixes",
                       std::floor(amount * 100));
}

bool auditsAlike(const Project& a, const Project& b) {
    return startsAlike(a, b) && a.rig == b.rig && a.audit == b.audit;
}

std::optional<PlayedAudit> playAudit(const Project& project, const std::shared_ptr<const Geometry>& geometry,
                                     const AuditOptions& options, const PlayedAudit* earlier,
                                     const AuditProgress& progress) {
    bool goesOn = true;
    const auto progressOf = [&](AuditStage stage) {
        return [&, stage](double amount) {
            goesOn = goesOn && (!progress || progress(stage, amount));
            return goesOn;
        };
    };
    const bool isSurveyed = earlier != nullptr && earlier->audit->testbed().geometry() == geometry &&
                            startsAlike(earlier->audit->project(), project);
    const auto territory =
        isSurveyed ? earlier->audit->testbed().territory()
                   : std::make_shared<const Territory>(project, *geometry, progressOf(AuditStage::Surveying));
    if (!goesOn) {
        return std::nullopt;
    }
    PlayedAudit played;
    played.audit = std::make_shared<const Audit>(project, geometry, territory, options);
    played.records = recordsThatStand(*played.audit, earlier);
    std::vector<std::size_t> due;
    for (std::size_t walk = 0; walk < played.records.size(); ++walk) {
        if (!played.records[walk]) {
            due.push_back(walk);
        }
    }
    const auto fresh = played.audit->play(due, progressOf(AuditStage::Playing));
    if (!goesOn) {
        return std::nullopt;
    }
    for (std::size_t turn = 0; turn < due.size(); ++turn) {
        played.records[due[turn]] = fresh[turn];
    }
    played.playedAnew = due.size();
    played.conclude();
    return played;
}

} // namespace sightline::model
