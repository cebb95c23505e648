#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "model/audit/mender.h"
#include "model/audit/recording_judge.h"
#include "model/audit/reports/reports.h"
#include "model/audit/reports/shards.h"
#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/document/level_problems.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"

#include <chrono>
#include <fmt/format.h>

namespace sightline::app {
namespace {

using namespace model;

/// Writes a line every second or two, so that a build server's log stays short.
class ProgressPrinter {
public:
    bool operator()(AuditStage stage, double amount) {
        const auto now = std::chrono::steady_clock::now();
        const std::string line =
            progressText(stage, stage == AuditStage::Surveying ? amount : std::floor(amount * 20) / 20);
        if (now - printedAt_ > std::chrono::seconds(1) && line != printed_) {
            fmt::print(stderr, "{}\n", line);
            printedAt_ = now;
            printed_ = line;
        }
        return true;
    }

    Progress of(AuditStage stage) {
        return [this, stage](double amount) { return (*this)(stage, amount); };
    }

private:
    std::chrono::steady_clock::time_point printedAt_ = std::chrono::steady_clock::now();
    std::string printed_;
};

/// A long search is not begun if its result could not be kept.
void checkOutputs(const AuditCommand& command, const Project& project) {
    std::vector<path> inputs = command.merged;
    inputs.insert(inputs.end(), {command.project, command.feed});
    for (const path& file : {command.json, command.junit, command.html, command.fixed}) {
        if (file != command.fixed) {
            protectInputs(file, inputs, project);
        }
        if (!file.empty() && !isFolder(fullPath(file).parent_path())) {
            throw FileError(file, "its folder does not exist");
        }
    }
    if (!command.fixed.empty() && core::lowerCase(command.fixed.extension().string()) != ".sightline") {
        throw FileError(command.fixed, "a project's name must end in .sightline");
    }
}

void requireGround(const Audit& audit, const path& project) {
    if (audit.territory().cells() == 0) {
        throw FileError(project, "spawn: the character can stand nowhere near it, so there is nothing to audit");
    }
}

Outcome publish(const Audit& audit, const Report& report, const AuditCommand& command) {
    const std::string name = (command.fixed.empty() ? command.project : command.fixed).stem().string();
    std::vector<Replay> replays;
    if (!command.json.empty()) {
        replays = saveEvidence(audit, report, name, command.json);
        writeAtomically(command.json, reportJson(audit, report, replays));
    }
    if (!command.html.empty()) {
        if (command.json.empty() || command.json.parent_path() != command.html.parent_path()) {
            replays = saveEvidence(audit, report, name, command.html);
        }
        writeAtomically(command.html, reportHtml(audit, report, replays, name));
    }
    if (!command.junit.empty()) {
        writeAtomically(command.junit, reportJunit(report, name));
    }
    fmt::print("{}", reportText(report));
    if (std::ranges::any_of(report.findings, &Finding::fails)) {
        return Outcome::Fault;
    }
    return report.isComplete() ? Outcome::Success : Outcome::Unfinished;
}

Outcome auditFeed(const AuditCommand& command, const Project& project,
                  const std::shared_ptr<const Geometry>& geometry) {
    core::Problems warnings;
    const auto feed = std::make_shared<const Feed>(command.feed, warnings);
    heed(command.feed, warnings);
    if (feed->lines().empty()) {
        throw FileError(command.feed, "it holds no updates, so there is nothing to audit");
    }
    const PlayedAudit played = RecordingJudge(project, geometry).catchUp(feed).value();
    return publish(*played.audit, played.report, command);
}

Outcome auditAndFix(const AuditCommand& command, const Project& project,
                    const std::shared_ptr<const Geometry>& geometry) {
    ProgressPrinter progress;
    PlayedAudit played = playAudit(project, geometry, command.options, nullptr, std::ref(progress)).value();
    requireGround(*played.audit, command.project);
    fmt::print(stderr, "Before: {}.\n", played.report.tally());
    const Mending mending = mend(std::move(played), {}, std::ref(progress));
    saveProject(mending.result.audit->project(), command.fixed);
    for (const Mend& each : mending.mends) {
        fmt::print("fixed: {}\n    {}\n", headline(each.findings.front()), each.fix.label);
    }
    for (const std::string& nearMiss : mending.nearMisses) {
        fmt::print("not fixed: {}\n", nearMiss);
    }
    return publish(*mending.result.audit, mending.result.report, command);
}

} // namespace

Outcome audit(const AuditCommand& command) {
    const Project project = soundProject(readJsonFile(command.project), command.project);
    checkOutputs(command, project);
    const auto geometry = std::make_shared<const Geometry>(geometryOf(project));
    heed(command.project, levelProblems(project, *geometry));
    if (!command.feed.empty()) {
        return auditFeed(command, project, geometry);
    }
    fmt::print(stderr, "Finding the reachable ground.\n");
    if (!command.fixed.empty()) {
        return auditAndFix(command, project, geometry);
    }
    ProgressPrinter progress;
    const Audit search(project, geometry,
                       std::make_shared<const Territory>(project, *geometry, progress.of(AuditStage::Surveying)),
                       command.options);
    requireGround(search, command.project);
    const Observations seen = command.merged.empty()
                                  ? search.run(command.shard.value_or(Shard()), progress.of(AuditStage::Playing))
                                  : mergeShards(search, command.merged);
    if (command.shard) {
        writeAtomically(command.json, shardJson(search, *command.shard, seen));
        return Outcome::Success;
    }
    return publish(search, search.report(seen, project.accepted), command);
}

} // namespace sightline::app
