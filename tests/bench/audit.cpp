#include "model/audit/mender.h"
#include "model/project/objects.h"
#include "tests/planted_levels.h"

#include <benchmark/benchmark.h>
#include <chrono>
#include <fmt/format.h>

namespace sightline::model {
namespace {

template <class Work>
double secondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

PlayedAudit auditOf(const Project& project, std::uint64_t seed = 1) {
    return playAudit(project, std::make_shared<const Geometry>(nullptr, project), {.seed = seed}).value();
}

double errorsIn(const Report& report) {
    return static_cast<double>(std::ranges::count_if(report.findings, &Finding::fails));
}

/// The kinds of fault take turns, and all else about a level is random.
PlantedLevel plantedNumber(std::int64_t number) {
    return plantedLevel(static_cast<std::uint64_t>(number), static_cast<std::size_t>(number) % plantableFaults());
}

void plantedFaultsFound(benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
        for (std::int64_t number = 0; number < state.range(); ++number) {
            const PlantedLevel level = plantedNumber(number);
            const bool isFound = level.isFoundIn(auditOf(level.project).report);
            state.counters["found"] += isFound ? 1 : 0;
            if (!isFound) {
                fmt::print("Level {}: missed “{}”\n", number, level.fault);
            }
        }
    }
}

void errorsOnCleanLevels(benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
        for (std::int64_t number = 0; number < state.range(); ++number) {
            const Report report = auditOf(cleanLevel(static_cast<std::uint64_t>(1000 + number)).project).report;
            state.counters["errors"] += errorsIn(report);
            state.counters["warnings"] += static_cast<double>(report.findings.size()) - errorsIn(report);
            if (errorsIn(report) > 0) {
                fmt::print("Level {}: {}\n", number, report.findings.front().message);
            }
        }
    }
}

void errorsMended(benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
        for (std::int64_t number = 0; number < state.range(); ++number) {
            const PlantedLevel level = plantedNumber(number);
            PlayedAudit played = auditOf(level.project);
            const double before = errorsIn(played.report);
            const Mending mending = mend(std::move(played), {[](const Finding& finding) { return finding.fails(); }});
            const double after = before > 0 ? errorsIn(auditOf(mending.result.audit->project(), 2).report) : 0;
            state.counters["errors_before"] += before;
            state.counters["errors_after"] += after;
            state.counters["faulty_before"] += before > 0 ? 1 : 0;
            state.counters["faulty_after"] += after > 0 ? 1 : 0;
            if (after > 0) {
                fmt::print("Level {}: “{}” has {} of {} errors left, and {} with the first seed\n", number, level.fault,
                           after, before, errorsIn(mending.result.report));
            }
        }
    }
}

/// The whole of a square kilometre, one of eight shards, and the audit after one zone is moved.
void auditOfCountryside(benchmark::State& state) {
    auto [project, geometry] = countryside(1000);
    for ([[maybe_unused]] const auto pass : state) {
        PlayedAudit played;
        const double whole =
            secondsOf([&, &edited = project, &level = geometry] { played = *playAudit(edited, level); });
        const double shard = secondsOf([&, &edited = project, &level = geometry] {
            Audit(edited, level, std::make_shared<const Territory>(edited, *level, Progress())).run({1, 8});
        });
        project.rig.zones[77].position.x += 2;
        std::size_t anew = 0;
        const double again = secondsOf(
            [&, &edited = project, &level = geometry] { anew = playAudit(edited, level, {}, &played)->playedAnew; });
        state.counters["whole_s"] = whole;
        state.counters["shard_share"] = shard / whole;
        state.counters["edit_share"] = again / whole;
        state.counters["walks"] = static_cast<double>(played.records.size());
        state.counters["walks_after_edit"] = static_cast<double>(anew);
        state.SetLabel(played.report.tally() + ". " + played.report.extent());
    }
}

void auditOfElevenTimesTheArea(benchmark::State& state) {
    const auto small = countryside(300);
    const auto large = countryside(1000);
    for ([[maybe_unused]] const auto pass : state) {
        const double first = secondsOf([&] { playAudit(small.first, small.second); });
        state.counters["ratio"] = secondsOf([&] { playAudit(large.first, large.second); }) / first;
    }
}

BENCHMARK(plantedFaultsFound)->Arg(200)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(errorsOnCleanLevels)->Arg(200)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(errorsMended)->Arg(38)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(auditOfCountryside)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(auditOfElevenTimesTheArea)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace
} // namespace sightline::model
