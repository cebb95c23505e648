#include "model/audit/audit.h"

#include "model/audit/untried.h"
#include "model/base/parallel.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/project/objects.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <mutex>
#include <nlohmann/json.hpp>

namespace sightline::model {
namespace {

template <class Item>
std::string digestOfAll(const std::vector<Item>& items) {
    return digestOf({reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)});
}

std::string digestOfLevel(const Level& level) {
    std::string text = digestOfAll(level.placements);
    for (const LevelMesh& mesh : level.file->meshes) {
        text += digestOfAll(mesh.positions) + digestOfAll(mesh.indices);
    }
    for (const Part& part : level.file->parts) {
        text += fmt::format("{} {} {} {} {};", part.node, part.collides, part.solid, fmt::join(part.tags, " "),
                            digestOfAll(part.copies));
    }
    return digestOf(text);
}

/// The cells that a survey which was cut short may have missed: all of the level's plan that it did not see.
double unsurveyedCells(const Territory& territory, const Geometry& geometry) {
    constexpr double cellArea = 4;
    const dvec3 size = geometry.bounds().size();
    const double surveyed = territory.area();
    // A level of many storeys can outgrow its own plan. As much again is then the only guess there is.
    const double missed = size.x * size.z > surveyed ? size.x * size.z - surveyed : surveyed;
    return territory.isComplete() ? 0 : missed / cellArea;
}

} // namespace

Audit::Audit(Project project, std::shared_ptr<const Geometry> geometry, std::shared_ptr<const Territory> territory,
             const AuditOptions& options)
    : testbed_(std::move(project), std::move(geometry), std::move(territory)), options_(options) {
    const Inspection scene{this->project(), this->geometry(), this->territory()};
    Plan plan = planWalks(scene.project, scene.geometry, scene.territory, options.seed, options.threads);
    untried_ = findUntried(scene.project, scene.geometry, plan);
    walks_ = std::move(plan.walks);
    if (options.within) {
        std::erase_if(walks_, [&](const Walk& walk) { return !walk.bounds.meets(*options.within, 0); });
    }
    keepToBudget();
    for (const Rule* rule : allRules) {
        if (rule->inspect != nullptr) {
            std::ranges::move(rule->inspect(scene), std::back_inserter(inspected_));
        }
    }
}

Audit::Audit(const Project& project, std::shared_ptr<const Geometry> geometry, std::shared_ptr<const Feed> recording,
             std::vector<std::string> untried)
    : testbed_(project, std::move(geometry), std::make_shared<const Territory>(project)),
      recording_(std::move(recording)), untried_(std::move(untried)) {}

void Audit::keepToBudget() {
    double wanted = 0;
    std::size_t kept = 0;
    for (const Walk& walk : walks_) {
        wanted += walk.seconds;
        if (kept == 0 || wanted <= options_.seconds.value_or(wanted)) {
            ++kept;
        }
    }
    if (kept < walks_.size()) {
        shortfall_ = fmt::format("The level is too large to cover in the {:.0f} simulated seconds given. It needs "
                                 "{:.0f} s. Left out, wholly or in part: {}.",
                                 *options_.seconds, std::ceil(wanted), purposesText(std::span(walks_).subspan(kept)));
        walks_.resize(kept);
    }
}

std::vector<std::shared_ptr<const WalkRecord>> Audit::play(const std::vector<std::size_t>& walks,
                                                           const Progress& progress) const {
    double whole = 0;
    for (const std::size_t walk : walks) {
        whole += walks_[walk].seconds;
    }
    std::vector<std::shared_ptr<const WalkRecord>> records(walks.size());
    std::mutex guard;
    double done = 0;
    shareOut(walks.size(), options_.threads, [&](std::size_t turn) {
        const Walk& walk = walks_[walks[turn]];
        records[turn] = std::make_shared<const WalkRecord>(testbed_.play(walk));
        const std::lock_guard lock(guard);
        done += walk.seconds;
        return !progress || progress(done < whole ? done / whole : 1);
    });
    return records;
}

Observations addUp(const std::vector<std::size_t>& walks,
                   const std::vector<std::shared_ptr<const WalkRecord>>& records) {
    Observations all;
    for (std::size_t turn = 0; turn < walks.size(); ++turn) {
        const std::size_t known = all.sightings.size();
        all.add(records[turn] ? records[turn]->seen : Observations());
        for (Sighting& sighting : std::span(all.sightings).subspan(known)) {
            sighting.walk = walks[turn];
        }
    }
    all.settle();
    return all;
}

Observations Audit::run(const Shard& shard, const Progress& progress) const {
    std::vector<std::size_t> walks;
    for (std::size_t walk = shard.number - 1; walk < walks_.size(); walk += shard.count) {
        walks.push_back(walk);
    }
    return addUp(walks, play(walks, progress));
}

void Audit::noteExtent(Report& report, const Observations& seen) const {
    report.reachableArea = territory().area();
    const double cells = static_cast<double>(territory().cells()) + unsurveyedCells(territory(), geometry());
    report.coverage = std::min(static_cast<double>(seen.cells.size()) / std::max(cells, 1.0), 1.0);
    report.isSurveyed = territory().isComplete();
    report.stuck = seen.stuck;
    if (territory().cells() == 0) {
        report.notes.emplace_back("The character can stand nowhere near a spawn point, so nothing was played.");
    }
    if (!territory().isComplete()) {
        report.notes.emplace_back(
            "The level is too large to survey. Only the ground nearest to its spawn points was audited. "
            "Split it into projects that each have the zones and a spawn point of one area.");
    }
    if (!shortfall_.empty()) {
        report.notes.push_back(shortfall_);
    }
    if (!report.isComplete()) {
        report.unreachedZones = findUnreachedZones(project(), seen.zones);
    }
    if (!report.unreachedZones.empty()) {
        report.notes.push_back(fmt::format("It did not reach {}: “{}”.", counted(report.unreachedZones.size(), "zone"),
                                           fmt::join(report.unreachedZones, "”, “")));
    }
}

Report Audit::report(const Observations& seen, const std::vector<Acceptance>& accepted) const {
    Report report;
    report.isOfRecording = recording_ != nullptr;
    report.untried = untried_;
    report.simulatedSeconds = seen.seconds();
    std::vector<Sighting> sightings = inspected_;
    if (!recording_) {
        noteExtent(report, seen);
        for (const Rule* rule : allRules) {
            if (rule->conclude != nullptr) {
                std::ranges::move(rule->conclude({project(), geometry(), territory()}, seen.zones),
                                  std::back_inserter(sightings));
            }
        }
    }
    sightings.insert(sightings.end(), seen.sightings.begin(), seen.sightings.end());
    Project judged = project();
    judged.accepted = accepted;
    report.findings = groupSightings(std::move(sightings), judged);
    return report;
}

Evidence Audit::evidence(const Finding& finding) const {
    const Sighting& worst = finding.worst();
    if (recording_) {
        double time = 0;
        for (const Feed::Line& line : std::span(recording_->lines()).first(worst.step + 1)) {
            time += line.input.dt;
        }
        return {recording_, time};
    }
    return worst.walk ? testbed_.evidence(walks_[*worst.walk], worst) : testbed_.standBy(worst);
}

std::string Audit::fingerprint() const {
    // Paths differ from job to job, and what is accepted plays no part.
    Project played = project();
    played.team = {};
    played.level.file.clear();
    played.level.extraFiles.clear();
    played.accepted.clear();
    std::string text = changedFields(core::objectOf(played), core::defaultsOf<Project>())
                           .dump(-1, ' ', false, Json::error_handler_t::replace);
    if (const Level* level = geometry().level()) {
        text += digestOfLevel(*level);
    }
    std::uint64_t keys = options_.seed;
    for (const Walk& walk : walks_) {
        keys = hashed(keys, walk.key);
    }
    return digestOf(text + std::to_string(keys));
}

} // namespace sightline::model
