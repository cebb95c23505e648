#include "model/formats/rig_file.h"

#include "model/base/disk.h"
#include "model/formats/files.h"
#include "model/formats/json_writer.h"
#include "model/formats/project_file.h"
#include "model/level/level_file.h"
#include "model/project/sharing.h"
#include "rig/complete_rig.h"

#include <nlohmann/json.hpp>

namespace sightline::model {

std::string rigText(const core::RigSettings& rig) {
    const core::RigSettings complete = core::completeRig(rig);
    return jsonText(withHeader(core::rigFormat, allFields(core::objectOf(complete)))) + "\n";
}

std::optional<Rig> exportedRig(const Project& project) {
    core::Problems problems;
    checkSharing(project, problems);
    return core::hasErrors(problems) ? std::nullopt : Rig::load(rigText(project.rig));
}

void exportRig(const Project& project, const std::filesystem::path& projectPath, const std::filesystem::path& path) {
    throwErrors(projectPath, checkProject(project));
    const bool namedAsProject = core::lowerCase(path.extension().string()) == ".sightline";
    const bool isIncluded = project.library && std::ranges::count(project.library->files, realPath(path)) > 0;
    if (namedAsProject || isIncluded || isLevelFile(path) || areSameFile(path, projectPath)) {
        throw FileError(path, "that is the name of a project or a level; a rig's name ends in .rig.json");
    }
    const std::string text = rigText(project.rig);
    core::Problems problems;
    Rig::load(text, &problems);
    throwErrors(path, problems);
    writeAtomically(path, text);
}

std::string whyOutOfDate(const Project& project, const std::filesystem::path& path) {
    if (!isOnDisk(path)) {
        return "it has not been exported";
    }
    Json stored;
    core::Problems problems;
    if (!parseJson(readText(path, core::mostJsonBytes), stored, problems)) {
        return "it is out of date: " + describe(problems.front());
    }
    const nlohmann::json differences = nlohmann::json::diff(stored, nlohmann::json::parse(rigText(project.rig)));
    return differences.empty() ? ""
                               : "it is out of date: it differs at " + differences.front()["path"].get<std::string>();
}

bool isRigText(const std::string& text) {
    Json json;
    core::Problems ignored;
    return parseJson(text, json, ignored) && json.contains("format") && json["format"].is_string() &&
           core::lowerCase(json["format"].get<std::string>()) == core::rigFormat;
}

} // namespace sightline::model
