#include "model/audit/played_audit.h"
#include "model/film/film.h"
#include "model/formats/project_file.h"
#include "model/formats/rig_file.h"
#include "model/formats/trace.h"
#include "model/project/edits.h"
#include "tests/bench/timing.h"
#include "tests/soak.h"

#include <cstdlib>

namespace sightline::bench {
namespace {

using namespace model;

/// The project that SIGHTLINE_BENCH_PROJECT names, or else the harbour.
Project chosenProject() {
    const char* named = std::getenv("SIGHTLINE_BENCH_PROJECT");
    return loadProject(named != nullptr ? named : SIGHTLINE_SOURCE "/resources/samples/harbour.sightline");
}

/// What `play` does for each step of a take: the character, its figure, the camera and a line of the trace.
void playBesideRealTime(benchmark::State& state) {
    constexpr int seconds = 300;
    const Project project = chosenProject();
    Session session(project, *exportedRig(project), std::make_shared<const Geometry>(loadGeometry(project)),
                    project.spawn);
    std::mt19937 random(1);
    for ([[maybe_unused]] const auto pass : state) {
        const double spent = microsecondsOf([&] {
            PlayerInput input;
            for (int step = 0; step < seconds * 60; ++step) {
                input = step % 40 == 0 ? randomInput(random) : input;
                session.advance(input, stepSeconds);
                benchmark::DoNotOptimize(traceLine(0, session.frame(), session.director(), &session.input()));
            }
        });
        state.counters["times_real_time"] = seconds * 1e6 / spent;
    }
}

/// Ten hours of random play, begun again from the spawn point every five minutes.
void soak(benchmark::State& state) {
    const Project project = chosenProject();
    const auto geometry = std::make_shared<const Geometry>(loadGeometry(project));
    unsigned seed = 0;
    for ([[maybe_unused]] const auto pass : state) {
        Session session(project, *exportedRig(project), geometry, project.spawn);
        const Soak result(session, ++seed, 5);
        state.counters["tunnels"] += result.tunnels;
        state.counters["sticks"] += result.sticks;
        state.counters["jitters"] += result.jitters;
    }
}

/// What the timeline does in the background after an edit, for five minutes of play.
void refilm(benchmark::State& state) {
    const Project project = chosenProject();
    const auto geometry = std::make_shared<const Geometry>(loadGeometry(project));
    Session session(project, *exportedRig(project), geometry, project.spawn);
    const auto feed = std::make_shared<Feed>();
    std::mt19937 random(1);
    PlayerInput input;
    for (int step = 0; step < 300 * 60; ++step) {
        input = step % 40 == 0 ? randomInput(random) : input;
        session.advance(input, stepSeconds);
        feed->add(session.input());
    }
    for ([[maybe_unused]] const auto pass : state) {
        benchmark::DoNotOptimize(Film(feed, *exportedRig(project), geometry).seconds());
    }
}

/// The survey and the plan are timed too.
void auditBesideRealTime(benchmark::State& state) {
    const Project project = chosenProject();
    const auto geometry = std::make_shared<const Geometry>(loadGeometry(project));
    for ([[maybe_unused]] const auto pass : state) {
        Report report;
        const double spent = microsecondsOf([&] { report = playAudit(project, geometry)->report; });
        state.counters["times_real_time"] = report.simulatedSeconds * 1e6 / spent;
        state.counters["coverage"] = report.coverage;
        state.counters["stuck"] = static_cast<double>(report.stuck);
        state.counters["findings"] = static_cast<double>(report.findings.size());
    }
}

BENCHMARK(refilm)->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK(auditBesideRealTime)->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(playBesideRealTime)->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(soak)->Unit(benchmark::kMillisecond)->Iterations(120);

} // namespace
} // namespace sightline::bench
