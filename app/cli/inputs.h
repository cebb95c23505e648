#pragma once

#include "model/formats/feed.h"
#include "model/level/geometry.h"

#include <cstdio>

namespace sightline::app {

/// Reads the commands' files. Errors throw `FileError`, and warnings go to standard error.

using std::filesystem::path;

void printProblem(std::FILE* stream, const path& file, const Problem& problem);
void heed(const path& file, const core::Problems& problems);

std::string readJsonFile(const path& file);
model::Project soundProject(const std::string& text, const path& file);
Rig soundRig(const std::string& text, const path& file);
model::Feed readFeed(const path& file);

/// Throws if writing `output` would replace a project, one of `inputs`, or a file that the project reads.
void protectInputs(const path& output, std::vector<path> inputs, const model::Project& project);

/// Likewise, and if it is not named as the text that it will hold.
void checkGltfOutput(const path& output, const std::vector<path>& inputs, const model::Project& project);

/// A project, or a bare rig.
struct Source {
    std::optional<model::Project> project;
    Rig rig;
};

Source readSource(const path& file);

model::Geometry geometryOf(const model::Project& project);
/// With the bits for its tags that another rig gives them.
std::shared_ptr<const model::Geometry> geometryFor(model::Project project, const Rig& rig);

/// Reads the level if anything follows its nodes, and carries that along. Returns what could not be.
core::Problems followLevel(model::Project& project);

} // namespace sightline::app
