#include "model/formats/project_file.h"

#include "model/document/objects.h"
#include "model/formats/files.h"
#include "model/formats/json_patch.h"
#include "model/scene/colors.h"
#include "rig/check_rig.h"

#include <nlohmann/json.hpp>

namespace sightline::model {

struct Source {
    std::string text;
    Json understood; ///< The project as it was read, in the form that `storedForm` gives.
    core::Problems warnings;
    std::vector<Id> owners; ///< The object that each warning is about.
};

namespace {

namespace fs = std::filesystem;

Json storedForm(const Project& project) {
    Json json = withHeader(projectFormat, changedFields(core::objectOf(project), core::defaultsOf<Project>()));
    forEachList(project, [&](const auto& items, Kind /*kind*/, std::string keyPath) {
        std::replace(keyPath.begin(), keyPath.end(), '.', '/');
        const Json::json_pointer list("/" + keyPath);
        for (std::size_t index = 0; index < items.size(); ++index) {
            json[list][index][idKey] = items[index].id;
        }
    });
    return json;
}

/// Keys that the format keeps for sharing between projects. Passing over one would export a different camera.
bool isSharingKey(const std::string& place) {
    return place == "include" || (place.starts_with("rig.shots[") && place.ends_with("].base"));
}

Project withoutIds(Project project) {
    forEachList(project, [](auto& items, Kind /*kind*/, const char* /*keyPath*/) {
        for (auto& item : items) {
            item.id = fixed::nothing;
        }
    });
    project.nextId = fixed::count;
    return project;
}

/// A warning's key path, moved to where its object is now. Empty if the object is gone.
std::string currentPlace(const Project& project, const std::string& place, Id owner) {
    std::string moved = owner < fixed::count ? place : "";
    forEachList(project, [&](const auto& items, Kind /*kind*/, const char* keyPath) {
        if (const auto* item = owner >= fixed::count ? findIn(items, owner) : nullptr) {
            const auto index = static_cast<std::size_t>(item - items.data());
            moved = core::indexPath(keyPath, index) + place.substr(place.find(']') + 1);
        }
    });
    return moved;
}

void checkCharacters(const Project& project, core::Problems& problems) {
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        const CharacterSettings& character = project.characters[index];
        const std::string place = core::indexPath("characters", index);
        core::checkLimits(core::objectOf(character), place, problems);
        if (findNamed(project.characters, character.name) != &character) {
            core::addError(problems, place + ".name", "the name " + core::inQuotes(character.name) + " is taken");
        }
    }
}

} // namespace

fs::path folderOf(const fs::path& file) {
    return fs::absolute(file).parent_path();
}

Project loadProject(const fs::path& path) {
    return parseProject(readText(path, core::mostJsonBytes), path);
}

Project parseProject(const std::string& text, const fs::path& path) {
    auto source = std::make_shared<Source>();
    Project project;
    Json json;
    if (core::parseJson(text, json, source->warnings) && core::takeHeader(json, projectFormat, source->warnings)) {
        dropNulls(json);
        core::readFields(json, core::objectOf(project), "", source->warnings);
    }
    throwErrors(path, source->warnings);
    assignIds(project);
    for (const Problem& warning : source->warnings) {
        source->owners.push_back(objectAt(project, warning.place));
    }
    source->text = text;
    source->understood = storedForm(project);
    project.source = std::move(source);
    project.folder = folderOf(path);
    return project;
}

core::Problems checkProject(const Project& project) {
    core::Problems problems;
    core::checkLimits(core::objectOf(project.level), "level", problems);
    core::checkLimits(core::objectOf(project.spawn), "spawn", problems);
    for (std::size_t index = 0; index < project.blockout.size(); ++index) {
        const std::string place = core::indexPath("blockout", index);
        const std::string& color = project.blockout[index].color;
        core::checkLimits(core::objectOf(project.blockout[index]), place, problems);
        if (!color.empty() && !parseColor(color)) {
            core::addWarning(problems, place + ".color", core::inQuotes(color) + " is not a colour such as #d9b38c");
        }
    }
    checkCharacters(project, problems);
    core::checkRig(project.rig, "rig", problems);
    for (std::size_t index = 0; project.source && index < project.source->warnings.size(); ++index) {
        const Problem& warning = project.source->warnings[index];
        const std::string place = currentPlace(project, warning.place, project.source->owners[index]);
        if (isSharingKey(place)) {
            core::addError(problems, place,
                           "this version of Sightline cannot share settings between shots or projects");
        } else if (!place.empty()) {
            core::addWarning(problems, place, warning.message);
        }
    }
    return problems;
}

Project movedTo(Project project, const fs::path& folder) {
    std::error_code ignored;
    if (!project.level.file.empty() && !fs::equivalent(project.folder, folder, ignored)) {
        project.level.file = pathFrom(folder, project.levelPath());
    }
    project.folder = folder;
    return project;
}

std::string projectText(const Project& project, const fs::path& folder) {
    const Project stored = movedTo(project, folder);
    if (!project.source) {
        return jsonText(storedForm(stored)) + "\n";
    }
    const std::string text = patchJson(project.source->text, project.source->understood, storedForm(stored));

    // A key that had no effect can gain one, as when a shot changes its kind. A second pass sets such keys right.
    Project renumbered = withoutIds(stored);
    assignIds(renumbered);
    return patchJson(text, parseProject(text, folder / "project").source->understood, storedForm(renumbered));
}

void saveProject(const Project& project, const fs::path& path) {
    writeAtomically(path, projectText(project, folderOf(path)));
}

} // namespace sightline::model
