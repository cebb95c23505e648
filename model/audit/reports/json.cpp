#include "model/audit/reports/reports.h"
#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sightline::model {

std::vector<Replay> saveEvidence(const Audit& audit, const Report& report, const std::string& name,
                                 const std::filesystem::path& reportPath) {
    const std::string folderName = name + ".evidence";
    const std::filesystem::path folder = reportPath.parent_path() / folderName;
    std::vector<Replay> replays;
    std::shared_ptr<const Feed> saved;
    std::string file;
    for (const Finding& finding : report.findings) {
        makeFolder(folder);
        const Evidence evidence = audit.evidence(finding);
        // A recording is the evidence of all its findings.
        if (std::exchange(saved, evidence.feed) != evidence.feed) {
            const std::string text = evidence.feed->text();
            // Named by content, so that a later audit never changes what an earlier report points to.
            file = fmt::format("{}-{}.feed.jsonl", report.isOfRecording ? "recording" : nameOf(finding.kind),
                               digestOf(text));
            writeAtomically(folder / file, text);
        }
        replays.push_back({fmt::format("{}/{}", folderName, file), tidy(evidence.time)});
    }
    return replays;
}

std::string reportJson(const Audit& audit, const Report& report, const std::vector<Replay>& replays) {
    Json json;
    json["reachable_area"] = tidy(report.reachableArea);
    json["coverage"] = std::floor(report.coverage * 1e4) / 1e4;
    json["simulated_seconds"] = tidy(report.simulatedSeconds);
    json["times_stuck"] = report.stuck;
    json["complete"] = report.isComplete();
    json["notes"] = report.notes;
    json["untried"] = report.untried;
    json["unreached_zones"] = report.unreachedZones;
    json["findings"] = Json::array();
    for (std::size_t index = 0; index < report.findings.size(); ++index) {
        const Finding& finding = report.findings[index];
        const dvec3 position = tidy(finding.worst().position);
        Json& entry = json["findings"].emplace_back();
        entry["kind"] = nameOf(finding.kind);
        entry["severity"] = finding.severity == Problem::Severity::Error ? "error" : "warning";
        entry["position"] = {position.x, position.y, position.z};
        entry["radius"] = finding.acceptance({}).radius;
        entry["objects"] = finding.objects;
        entry["flag"] = finding.fault().cue;
        entry["screens"] = Json::array();
        for (const Screen& screen : report.isOfRecording ? std::set<Screen>() : screensOf(finding)) {
            const AuditSettings& settings = audit.project().audit;
            entry["screens"].push_back(
                {{"shape", settings.shapes[screen.shape]}, {"frame_rate", screen.rate(settings)}});
        }
        entry["message"] = finding.message;
        entry["advice"] = finding.advice;
        entry["sightings"] = finding.sightings.size();
        entry["accepted"] = finding.accepted ? Json(*finding.accepted) : Json();
        entry["replay"] = {{"feed", replays[index].feed}, {"t", replays[index].time}};
    }
    return jsonText(withHeader("sightline-audit", json)) + "\n";
}

} // namespace sightline::model
