#include "app/editor/main_window.h"
#include "model/formats/project_file.h"
#include "model/project/edits.h"
#include "model/tools/arrange.h"
#include "model/tools/picking.h"
#include "tests/bench/timing.h"
#include "views/base/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/os.h>
#include <sys/resource.h>

namespace sightline::bench {
namespace {

using namespace model;

/// Rolling ground of a million triangles, 700 m square.
void writeLevel(const std::filesystem::path& path) {
    constexpr int side = 708;
    auto file = fmt::output_file(path.string());
    for (int row = 0; row <= side; ++row) {
        for (int column = 0; column <= side; ++column) {
            file.print("v {} {:.2f} {}\n", column, std::sin(row / 9.0) + std::cos(column / 13.0), row);
        }
    }
    for (int square = 0; square < side * side; ++square) {
        const int corner = square / side * (side + 1) + square % side + 1;
        file.print("f {} {} {} {}\n", corner, corner + side + 1, corner + side + 2, corner + 1);
    }
}

/// Half are zones, and the rest fixed and waiting cameras.
Project projectWith(int objects, const std::filesystem::path& level) {
    Project project = newProject();
    project.level.file = level.string();
    project.spawn.position = {20, 3, 20};
    for (int index = 0; index < objects / 2; ++index) {
        const int row = index / 32;
        core::Zone zone;
        zone.position = {20 + index % 32 * 20, 2, 20 + row * 20};
        zone.size = {16, 8, 16};
        zone.shot = index % 2 == 0 ? "" : "first_person";
        const Id id = addZone(project, zone);
        const Viewpoint view{zone.position + 6.0};
        index % 2 == 0 ? addFixedCamera(project, view, 10, id) : addWaitingCamera(project, view, 10);
    }
    return project;
}

/// The real window, so that every panel's answer to an edit is counted.
struct Editor {
    explicit Editor(const Project& project) {
        window.show();
        workspace.document.open(project, {});
        QElapsedTimer sinceTick;
        QTimer ticker;
        ticker.callOnTimeout([&] { longestStall = std::max(longestStall, static_cast<double>(sinceTick.restart())); });
        QTest::qWait(500);
        sinceTick.start();
        ticker.start(5);
        while (workspace.level.isLoading()) {
            QTest::qWait(1);
        }
        ticker.stop();
        workspace.document.select(project.rig.zones[project.rig.zones.size() / 2].id);
        QTest::qWait(2000);
    }

    /// The median of many, because one is too brief to time well.
    template <class Edit>
    std::pair<double, double> timeEditAndUndo(const Edit& edit) {
        constexpr int rounds = 101;
        std::vector<double> edits;
        std::vector<double> undos;
        for (int round = 0; round < rounds; ++round) {
            edits.push_back(microsecondsOf([&] { edit(workspace); }));
            undos.push_back(microsecondsOf([&] { workspace.document.undo(); }));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        std::sort(edits.begin(), edits.end());
        std::sort(undos.begin(), undos.end());
        return {edits[rounds / 2], undos[rounds / 2]};
    }

    views::Workspace workspace;
    views::Studio studio{workspace.document, workspace.level,    workspace.tools,   workspace.play,  workspace.review,
                         workspace.auditor,  workspace.coverage, workspace.display, workspace.viewer};
    app::MainWindow window{workspace, studio};
    double longestStall = 0;
};

void compareEdits(benchmark::State& state, Editor& small, Editor& large) {
    using views::Workspace;
    const auto move = [](Workspace& workspace) {
        const Ids ids = workspace.display.movableSelection();
        workspace.document.edit("Move", [&](Project& project) { moveBy(project, ids, unitX); }, {}, ids);
    };
    const auto add = [](Workspace& workspace) {
        workspace.document.add("Add", [](Project& project) { return addZone(project, {}); });
    };
    const auto compare = [&](const std::string& name, const auto& edit) {
        const auto [smallEdit, smallUndo] = small.timeEditAndUndo(edit);
        const auto [largeEdit, largeUndo] = large.timeEditAndUndo(edit);
        state.counters[name + "_us"] = largeEdit;
        state.counters[name + "_ratio"] = largeEdit / smallEdit;
        state.counters[name + "_undo_ratio"] = largeUndo / smallUndo;
    };
    const Level* level = large.workspace.geometry().level();
    compare("move", move);
    compare("add", add);
    compare("delete", [](Workspace& workspace) { workspace.commands.removeSelection(); });
    compare("rename", [](Workspace& workspace) { workspace.commands.rename(workspace.document.selection(), "new"); });
    compare("rename_shot",
            [](Workspace& workspace) { workspace.commands.rename(workspace.project().rig.shots.back().id, "new"); });
    state.counters["level_rebuilds"] =
        large.workspace.level.isLoading() || large.workspace.geometry().level() != level ? 1 : 0;
}

void editingALargeLevel(benchmark::State& state) {
    const QTemporaryDir folder;
    const std::filesystem::path level = folder.filePath("level.obj").toStdString();
    writeLevel(level);
    for ([[maybe_unused]] const auto pass : state) {
        Editor large(projectWith(2000, level));
        views::Workspace& workspace = large.workspace;
        const Sight sight{workspace.project(),
                          workspace.geometry(),
                          {workspace.viewer.viewpoint(), {1000, 600}},
                          {},
                          workspace.display.visibility()};
        const double drawing =
            microsecondsOf([&] { large.studio.editorView(workspace.viewer.viewpoint(), {1000, 600}, 1); });
        state.counters["pick_per_frame"] =
            microsecondsOf([&] { benchmark::DoNotOptimize(pickObject(sight, {500, 400}, 0)); }) / drawing;
        state.counters["frame_ms"] = drawing / 1000;
        state.counters["longest_stall_ms"] = large.longestStall;

        while (large.studio.isBusy()) {
            QTest::qWait(1000);
        }
        QEventLoop idle;
        QTimer::singleShot(2000, &idle, &QEventLoop::quit);
        idle.exec();
        const std::clock_t before = std::clock();
        QTimer::singleShot(2000, &idle, &QEventLoop::quit);
        idle.exec();
        state.counters["idle_cpu_share"] = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 2;
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        state.counters["peak_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;

        Editor small(projectWith(20, {}));
        compareEdits(state, small, large);
    }
}

/// On the harbour, whose few triangles leave the shading most of a picture's cost.
void ambientOcclusion(benchmark::State& state) {
    constexpr int rounds = 15;
    Editor editor(loadProject(":/samples/harbour.sightline"));
    for ([[maybe_unused]] const auto pass : state) {
        std::array<std::vector<double>, 2> times;
        for (int round = 0; round < 2 * rounds; ++round) {
            editor.workspace.display.shadesHollows = round % 2 == 1;
            times.at(round % 2).push_back(
                microsecondsOf([&] { editor.studio.gameView(editor.workspace.viewer.viewpoint(), {1280, 720}, 1); }));
        }
        std::ranges::for_each(times, std::ranges::sort);
        state.counters["plain_ms"] = times[0][rounds / 2] / 1000;
        state.counters["ratio"] = times[1][rounds / 2] / times[0][rounds / 2];
    }
}

BENCHMARK(ambientOcclusion)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(editingALargeLevel)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace

} // namespace sightline::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    sightline::views::Renderer::configureProcess();
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    sightline::views::applyTheme();
    benchmark::RunSpecifiedBenchmarks();
}
