#include "app/cli/inputs.h"

#include "model/base/disk.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"
#include "model/formats/rig_file.h"
#include "model/level/level_files.h"
#include "model/level/level_nodes.h"
#include "rig/json.h"

#include <fmt/format.h>

namespace sightline::app {

using namespace model;

void printProblem(std::FILE* stream, const path& file, const Problem& problem) {
    const char* severity = core::isError(problem) ? "error" : "warning";
    fmt::print(stream, "{}: {}: {}\n", file.string(), severity, describe(problem));
}

void heed(const path& file, const core::Problems& problems) {
    for (const Problem& problem : problems) {
        if (problem.severity == Problem::Severity::Warning) {
            printProblem(stderr, file, problem);
        }
    }
    throwErrors(file, problems);
}

Project soundProject(const std::string& text, const path& file) {
    Project project = parseProject(text, file);
    heed(file, checkProject(project));
    heed(file, followLevel(project));
    return project;
}

core::Problems followLevel(Project& project) {
    if (!followsNodes(project)) {
        return {};
    }
    const LevelNodes nodes(readLevelFiles(project.levelSources()), project.levelSources());
    followNodes(project, nodes);
    return followingProblems(project, nodes);
}

std::string readJsonFile(const path& file) {
    return readText(file, core::mostJsonBytes);
}

Rig soundRig(const std::string& text, const path& file) {
    core::Problems problems;
    const std::optional<Rig> rig = Rig::load(text, &problems);
    heed(file, problems);
    return *rig;
}

Geometry geometryOf(const Project& project) {
    Geometry geometry = loadGeometry(project);
    if (const Level* level = geometry.level()) {
        for (const std::string& warning : level->file->warnings) {
            printProblem(stderr, project.levelSources().front().path, {Problem::Severity::Warning, "", warning});
        }
    }
    return geometry;
}

void protectInputs(const path& output, std::vector<path> inputs, const Project& project) {
    for (const LevelSource& source : project.levelSources()) {
        inputs.push_back(source.path);
    }
    const auto isOutput = [&](const path& input) { return areSameFile(input, output); };
    if (core::lowerCase(output.extension().string()) == ".sightline") {
        throw FileError(output, "that is the name of a project; choose another to write to");
    }
    if (std::ranges::any_of(inputs, isOutput)) {
        throw FileError(output, "this command reads that file; choose another to write to");
    }
}

void checkGltfOutput(const path& output, const std::vector<path>& inputs, const Project& project) {
    protectInputs(output, inputs, project);
    if (core::lowerCase(output.extension().string()) != ".gltf") {
        throw FileError(output, "its name must end in .gltf");
    }
}

Source readSource(const path& file) {
    const std::string text = readJsonFile(file);
    if (isRigText(text)) {
        return {std::nullopt, soundRig(text, file)};
    }
    const Project project = soundProject(text, file);
    core::Problems problems;
    const std::optional<Rig> rig = Rig::load(rigText(project.rig), &problems);
    throwErrors(file, problems);
    return {project, *rig};
}

std::shared_ptr<const Geometry> geometryFor(Project project, const Rig& rig) {
    project.rig.tags.assign(rig.tags().begin(), rig.tags().end());
    return std::make_shared<const Geometry>(geometryOf(project));
}

Feed readFeed(const path& file) {
    core::Problems warnings;
    Feed feed(file, warnings);
    heed(file, warnings);
    return feed;
}

} // namespace sightline::app
