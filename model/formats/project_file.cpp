#include "model/formats/project_file.h"

#include "model/base/disk.h"
#include "model/base/find_file.h"
#include "model/formats/based_shots.h"
#include "model/formats/conflict_markers.h"
#include "model/formats/files.h"
#include "model/formats/json_patch.h"
#include "model/formats/library_file.h"
#include "model/project/objects.h"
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

/// What a key that is left out means.
Project defaultsFor(const Project& project) {
    Project defaults;
    if (project.library) {
        defaults.rig.blends.fallback = project.library->shared.rig.blends.fallback;
    }
    if (project.team.inheritsDefaultShot) {
        defaults.rig.defaultShot = includedDefaultShot(project);
    }
    return defaults;
}

Json storedForm(const Project& whole) {
    const Project project = ownPart(whole);
    const Project defaults = defaultsFor(project);
    Json json = withHeader(projectFormat, changedFields(core::objectOf(project), core::objectOf(defaults)));
    for (std::size_t index = 0; index < project.rig.shots.size(); ++index) {
        if (!project.rig.shots[index].base.empty()) {
            json["rig"]["shots"][index] = overridesOf(project.rig.shots[index]);
        }
    }
    forEachList(project, [&](const auto& items, Kind /*kind*/, std::string keyPath) {
        std::replace(keyPath.begin(), keyPath.end(), '.', '/');
        const Json::json_pointer list("/" + keyPath);
        for (std::size_t index = 0; index < items.size(); ++index) {
            json[list][index][idKey] = items[index].id;
        }
    });
    return json;
}

void takeIdsOfNamesakes(Project& project, const Project& earlier) {
    const auto match = [](auto& items, const auto& before, Kind /*kind*/, const char* /*keyPath*/) {
        std::multimap<std::string, Id> unclaimed;
        for (const auto& item : before) {
            if (!isShared(item.id)) {
                unclaimed.emplace(labelOf(item), item.id);
            }
        }
        for (auto& item : items) {
            const auto namesake = unclaimed.extract(labelOf(item));
            item.id = namesake ? namesake.mapped() : fixed::nothing;
        }
    };
    forMatchingLists(match, project, earlier);
    project.nextId = earlier.nextId;
}

/// The includes come first, because they decide what the other keys mean.
Project readProject(Json& json, const fs::path& path, const Includer& include, core::Problems& problems) {
    Project team;
    team.folder = folderOf(path);
    core::Problems foundAgainBelow;
    readFields(json, core::objectOf(team.team), "", foundAgainBelow);
    team.library = include(team);

    Project project = defaultsFor(team);
    project.folder = team.folder;
    project.library = team.library;
    readFields(json, core::objectOf(project), "", problems);
    // A default shot that the file names is meant.
    if (project.rig.defaultShot != defaultsFor(team).rig.defaultShot && !project.rig.defaultShot.empty()) {
        project.team.inheritsDefaultShot = false;
    }
    if (!core::hasErrors(problems)) {
        readOverrides(json, project.rig.shots, problems);
    }
    return project;
}

Project withoutIds(Project project) {
    forEachObject(project, [](auto& item, Kind /*kind*/) { item.id = isShared(item.id) ? item.id : fixed::nothing; });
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

template <class T>
void checkNamed(const std::vector<T>& items, const char* key, core::Problems& problems) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        const std::string place = core::indexPath(key, index);
        core::checkLimits(core::objectOf(items[index]), place, problems);
        if (findNamed(items, items[index].name) != &items[index]) {
            core::addError(problems, place + ".name", "the name " + core::inQuotes(items[index].name) + " is taken");
        }
    }
}

/// The preview tells the camera the character's height, but a game need not.
void warnOfHeroSize(const Project& project, core::Problems& problems) {
    const double ratio =
        project.characters.empty() ? 1 : project.characters.front().body.height / project.rig.subject.height;
    if (std::max(ratio, 1 / ratio) > 1.25) {
        core::addWarning(problems, "rig.subject.height",
                         "it is far from the first character's, so a game that gives no height will frame otherwise "
                         "than the preview; Arrange > Size of Hero sets both");
    }
}

/// A file that is found by its ending may be another of the same name.
void warnOfDrives(const Project& project, core::Problems& problems) {
    const auto check = [&](const std::string& file, const std::string& place) {
        if (isOnAWindowsDrive(file) && !isOnDisk(file)) {
            core::addWarning(problems, place,
                             core::inQuotes(file) + " is on one computer's drive, so it is taken to mean " +
                                 core::inQuotes(project.resolve(file).generic_string()) +
                                 "; name it relative to the project");
        }
    };
    check(project.level.file, "level.file");
    check(project.team.exporting.file, "export.to");
    for (std::size_t index = 0; index < project.level.extraFiles.size(); ++index) {
        check(project.level.extraFiles[index].file, core::indexPath("level.extra_files", index) + ".file");
    }
    for (std::size_t index = 0; index < project.team.include.size(); ++index) {
        check(project.team.include[index], core::indexPath("include", index));
    }
}

/// A fault in a shared object must be mended in its own file.
void blameLibraries(const Project& project, core::Problems& problems) {
    for (Problem& problem : problems) {
        if (const Id id = objectAt(project, problem.place); isShared(id)) {
            problem.message +=
                " (in " + core::inQuotes(locate(project, id).label) + " of " + project.library->originOf(id) + ")";
        }
    }
}

} // namespace

fs::path folderOf(const fs::path& file) {
    return fullPath(file).parent_path();
}

Project loadProject(const fs::path& path) {
    return parseProject(readText(path, core::mostJsonBytes), path);
}

Project parseProject(const std::string& text, const fs::path& path, const Project* earlier) {
    return parseProjectWith(text, path, [&](const Project& project) { return loadLibrary(project, path); }, earlier);
}

Project parseProjectWith(const std::string& text, const fs::path& path, const Includer& include,
                         const Project* earlier) {
    if (hasConflictMarkers(text)) {
        throw FileError(path, "it has git's conflict markers. Open it in the editor, which merges it");
    }
    auto source = std::make_shared<Source>();
    Project project;
    Json json;
    if (parseJson(text, json, source->warnings) && takeHeader(json, projectFormat, source->warnings)) {
        dropNulls(json);
        project = readProject(json, path, include, source->warnings);
    }
    throwErrors(path, source->warnings);
    if (earlier != nullptr) {
        takeIdsOfNamesakes(project, *earlier);
    }
    assignIds(project);
    adoptLibrary(project, project.library);
    dropInheritedWarnings(project, source->warnings);
    for (const Problem& warning : source->warnings) {
        source->owners.push_back(objectAt(project, warning.place));
    }
    source->text = text;
    source->understood = storedForm(project);
    project.source = std::move(source);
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
        if (const std::string& anchor = project.blockout[index].anchor;
            !anchor.empty() && findNamed(project.rig.anchors, anchor) == nullptr) {
            core::addWarning(problems, place + ".anchor", "there is no anchor named " + core::inQuotes(anchor));
        }
        if (!color.empty() && !parseColor(color)) {
            core::addWarning(problems, place + ".color", core::inQuotes(color) + " is not a colour such as #d9b38c");
        }
    }
    checkAuditSettings(project.audit, "audit", problems);
    checkNamed(project.characters, "characters", problems);
    checkNamed(project.spawns, "spawns", problems);
    warnOfDrives(project, problems);
    warnOfHeroSize(project, problems);
    checkSharing(project, problems);
    core::checkRig(project.rig, "rig", problems);
    blameLibraries(project, problems);
    for (std::size_t index = 0; project.source && index < project.source->warnings.size(); ++index) {
        const Problem& warning = project.source->warnings[index];
        const std::string place = currentPlace(project, warning.place, project.source->owners[index]);
        if (!place.empty()) {
            core::addWarning(problems, place, warning.message);
        }
    }
    return problems;
}

Project movedTo(Project project, const fs::path& folder) {
    const bool moves = !areSameFile(project.folder, folder);
    const auto rebase = [&](std::string& file) {
        if (moves && !file.empty()) {
            file = pathFrom(folder, project.resolve(file));
        }
    };
    rebase(project.level.file);
    rebase(project.team.exporting.file);
    std::for_each(project.team.include.begin(), project.team.include.end(), rebase);
    for (ExtraFile& extra : project.level.extraFiles) {
        rebase(extra.file);
    }
    for (CharacterSettings& character : project.characters) {
        rebase(character.model);
    }
    project.folder = folder;
    return project;
}

fs::path exportPathOf(const Project& project, const fs::path& path) {
    const std::string& named = project.team.exporting.file;
    return named.empty() ? fs::path(path).replace_extension(".rig.json") : tidyPath(project.resolve(named));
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
    const Project reread = parseProjectWith(text, folder / "project", [&](const Project&) { return project.library; });
    return patchJson(text, reread.source->understood, storedForm(renumbered));
}

void saveProject(const Project& project, const fs::path& path) {
    writeAtomically(path, projectText(project, folderOf(path)));
}

} // namespace sightline::model
