#include "app/cli/commands.h"

#include "app/cli/inputs.h"
#include "model/base/disk.h"
#include "model/character/spawn_check.h"
#include "model/document/level_problems.h"
#include "model/film/gltf_export.h"
#include "model/film/replayer.h"
#include "model/formats/blockout_gltf.h"
#include "model/formats/feed.h"
#include "model/formats/feed_names.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/project_file.h"
#include "model/formats/rig_file.h"
#include "model/formats/trace.h"
#include "model/level/level_files.h"
#include "model/level/size_check.h"
#include "model/level/spawn_finder.h"
#include "model/preview/take_player.h"
#include "model/project/edits.h"
#include "model/project/objects.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace sightline::app {
namespace {

using namespace model;

struct Import {
    Project project;
    Geometry geometry;
};

/// A level by itself, placed as its file declares unless the options say otherwise.
Import importLevel(const NewOptions& options) {
    Project project = newProject();
    project.level.file = options.level.string();
    const auto file = std::make_shared<const LevelFile>(readLevelFiles(project.levelSources()));
    Placing placing = file->declared.value_or(Placing());
    placing.scale = options.scale.value_or(placing.scale);
    const std::span<const char* const> axes = namesOf(placing.up);
    if (const auto given = std::ranges::find(axes, options.up); given != axes.end()) {
        placing = {placing.scale, static_cast<UpAxis>(given - axes.begin())};
    }
    project.level.place(placing);
    Geometry geometry(std::make_shared<const Level>(file, project.level), project);
    for (const std::string& warning : file->warnings) {
        printProblem(stderr, options.level, {Problem::Severity::Warning, "", warning});
    }
    return {std::move(project), std::move(geometry)};
}

Bounds boundsOrZero(const Geometry& geometry) {
    return geometry.bounds().empty() ? Bounds{dvec3(0), dvec3(0)} : geometry.bounds();
}

Geometry geometryOfLevel(const path& level) {
    NewOptions options;
    options.level = level;
    return importLevel(options).geometry;
}

} // namespace

void createProject(const NewOptions& options) {
    if (areSameFile(options.output, options.level)) {
        throw FileError(options.output, "that is the level; a project's name ends in .sightline");
    }
    auto [project, geometry] = importLevel(options);
    if (!options.force && isFile(options.output) && stampOf(options.output).bytes > 0) {
        throw FileError(options.output, "it already exists; --force overwrites it");
    }
    if (!options.force && isFile(options.exportTo)) {
        throw FileError(options.exportTo, "it already exists; --force overwrites it");
    }
    if (const std::string doubt = doubtAboutSize(*geometry.level(), characterOf(project).body.height); !doubt.empty()) {
        printProblem(stderr, options.level, {Problem::Severity::Warning, "--scale", doubt});
    }
    if (!options.spawn.empty()) {
        project.spawn.position = {options.spawn[0], options.spawn[1], options.spawn[2]};
        if (const std::optional<SpawnFault> fault = checkSpawn(project, geometry)) {
            printProblem(stderr, options.level, {Problem::Severity::Warning, "--spawn", fault->advice()});
        }
    } else if (const std::optional<Spawn> spawn = findSpawn(geometry)) {
        project.spawn = *spawn;
    } else {
        const Bounds bounds = boundsOrZero(geometry);
        project.spawn.position = tidy(dvec3(bounds.center().x, bounds.max.y, bounds.center().z));
        const char* advice = "no ground has room to stand on; check --scale and --up, or give --spawn";
        printProblem(stderr, options.level, {Problem::Severity::Warning, "", advice});
    }
    if (!options.drawnAs.empty()) {
        project.level.use = FileUse::Collision;
        project.level.extraFiles.push_back({project.nextId++, options.drawnAs.string(), FileUse::Visual});
        readLevelFiles(project.levelSources());
    }
    throwErrors(options.output, checkProject(project));
    if (!options.exportTo.empty()) {
        project.team.exporting = {options.exportTo.string(), true};
        exportRig(project, options.output, options.exportTo);
    }
    saveProject(project, options.output);
}

void printInfo(const path& file) {
    const Geometry geometry =
        isLevelFile(file) ? geometryOfLevel(file) : geometryOf(soundProject(readJsonFile(file), file));
    const Bounds bounds = boundsOrZero(geometry);
    const Json info = {{"triangles", geometry.triangles()},
                       {"min", {bounds.min.x, bounds.min.y, bounds.min.z}},
                       {"max", {bounds.max.x, bounds.max.y, bounds.max.z}},
                       {"tags", geometry.tagsFound()}};
    fmt::print("{}\n", jsonText(info, {"", "", ""}));
}

bool check(const path& file) {
    const std::string text = readJsonFile(file);
    core::Problems problems;
    if (isRigText(text)) {
        Rig::load(text, &problems);
    } else {
        Project project = parseProject(text, file);
        problems = checkProject(project);
        try {
            std::ranges::copy(followLevel(project), std::back_inserter(problems));
            const core::Problems found = levelProblems(project, loadGeometry(project));
            problems.insert(problems.end(), found.begin(), found.end());
        } catch (const FileError& error) {
            core::addError(problems, "level.file", error.what());
        }
    }
    for (const Problem& problem : problems) {
        printProblem(stderr, file, problem);
    }
    const auto errors = std::count_if(problems.begin(), problems.end(), core::isError);
    fmt::print("{}: errors: {}, warnings: {}\n", file.string(), errors, std::ssize(problems) - errors);
    return errors == 0;
}

bool exportProjects(const ExportOptions& options) {
    const bool toFolder = !options.output.empty() &&
                          (options.projects.size() > 1 || !options.output.has_filename() || isFolder(options.output));
    if (toFolder && core::lowerCase(options.output.extension().string()) == ".json") {
        throw FileError(options.output, "several projects cannot share one rig; name a folder");
    }
    std::map<path, path> writers;
    bool sound = true;
    for (const path& file : options.projects) {
        try {
            const Project project = soundProject(readJsonFile(file), file);
            path rig = options.output.empty() ? exportPathOf(project, file) : options.output;
            rig = toFolder ? rig / exportPathOf(project, file).filename() : rig;
            if (const auto [first, isNew] = writers.emplace(realPath(rig), file);
                !isNew && !areSameFile(first->second, file)) {
                throw FileError(file,
                                "its rig would overwrite that of " + first->second.string() + ", " + rig.string());
            }
            if (!options.check) {
                if (toFolder) {
                    makeFolder(options.output);
                }
                exportRig(project, file, rig);
            } else if (const std::string reason = whyOutOfDate(project, rig); !reason.empty()) {
                throw FileError(rig, reason + "; export " + file.string());
            }
        } catch (const FileError& error) {
            fmt::print(stderr, "{}\n", error.what());
            sound = false;
        }
    }
    return sound;
}

void replay(const ReplayOptions& options) {
    const Source source = readSource(options.source);
    const Rig rig = options.rig.empty() ? source.rig : soundRig(readJsonFile(options.rig), options.rig);
    const auto feed = std::make_shared<const Feed>(readFeed(options.feed));
    heed(options.feed, unknownNames(*feed, rig));
    const Project project = source.project.value_or(Project());
    const std::shared_ptr<const Geometry> geometry = geometryFor(project, rig);
    if (!options.gltf.empty()) {
        checkGltfOutput(options.gltf, {options.source, options.feed, options.rig}, project);
        if (feed->lines().empty()) {
            throw FileError(options.feed, "it holds no updates");
        }
        const Film film(feed, rig, geometry, project.rig.world);
        writeAtomically(options.gltf, cameraPathGltf(film, 0, film.moments().size() - 1));
        return;
    }
    Replayer replayer(rig, geometry);
    if (options.time) {
        const auto start = std::chrono::steady_clock::now();
        for (const Feed::Line& line : feed->lines()) {
            replayer.run(line);
        }
        const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - start;
        const auto frames = static_cast<double>(std::max<std::size_t>(feed->lines().size(), 1));
        fmt::print("{{\"us_per_frame\": {:.4f}}}\n", spent.count() / frames);
        return;
    }
    double time = 0;
    for (const Feed::Line& line : feed->lines()) {
        time += line.input.dt;
        fmt::print("{}\n", traceLine(time, replayer.run(line), replayer.director()));
    }
}

void exportBlockout(const path& project, const path& output) {
    const Project read = soundProject(readJsonFile(project), project);
    if (read.blockout.empty()) {
        throw FileError(project, "it has no blockout");
    }
    checkGltfOutput(output, {project}, read);
    writeAtomically(output, blockoutGltf(read));
}

void play(const PlayOptions& options) {
    const auto& [projectPath, takePath, spawn, feedPath] = options;
    const Project project = soundProject(readJsonFile(projectPath), projectPath);
    protectInputs(feedPath, {projectPath, takePath}, project);
    const NamedSpawn* start = findNamed(project.spawns, spawn);
    if (!spawn.empty() && start == nullptr) {
        throw FileError(projectPath, "it has no spawn point named " + core::inQuotes(spawn));
    }
    core::Problems warnings;
    TakePlayer take(readTake(takePath, project, warnings));
    heed(takePath, warnings);
    const Rig rig = soundRig(rigText(project.rig), projectPath);
    const auto geometry = std::make_shared<const Geometry>(loadGeometry(project));
    heed(projectPath, levelProblems(project, *geometry));
    Session session(project, rig, geometry, start != nullptr ? start->place : project.spawn);
    Feed feed;
    while (take.step(session)) {
        if (!feedPath.empty()) {
            feed.add(session.input(), std::nullopt, session.scenery().props());
        }
        fmt::print("{}\n", traceLine(session.time(), session.frame(), session.director(), &session.input()));
    }
    if (!feedPath.empty()) {
        writeAtomically(feedPath, feed.text());
    }
}

} // namespace sightline::app
