#include "model/base/disk.h"
#include "model/character/spawn_check.h"
#include "model/formats/files.h"
#include "views/base/theme.h"
#include "views/viewport/bars.h"
#include "views/viewport/caution.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <fmt/format.h>

namespace sightline::views {
namespace {

using namespace model;

std::optional<SpawnFault> spawnFault(Document& document, LevelLoader& level, LevelImport& levelImport) {
    const bool unsure = level.isLoading() || levelImport.isUnderWay() || !level.loaded().error.empty();
    return unsure ? std::nullopt : checkSpawn(document.project(), *level.geometry());
}

/// The first of the level's files that is not there, as the project spells it.
std::string missingFile(const Project& project) {
    core::Names files{project.level.file};
    for (const ExtraFile& extra : project.level.extraFiles) {
        files.push_back(extra.file);
    }
    const auto found = std::find_if(files.begin(), files.end(), [&](const std::string& file) {
        return !file.empty() && !isOnDisk(project.resolve(file));
    });
    return found != files.end() ? *found : "";
}

void findLevel(Document& document, QWidget* parent) {
    const std::filesystem::path chosen = askForLevel(parent, document.project().folder);
    if (chosen.empty()) {
        return;
    }
    document.edit("Find level", [&](Project& project) {
        const std::string lost = missingFile(project);
        // Files that were lost together have usually moved together.
        const auto mend = [&](std::string& file) {
            const std::filesystem::path found =
                file == lost ? chosen : chosen.parent_path() / project.resolve(file).filename();
            if (!file.empty() && !isOnDisk(project.resolve(file)) && isOnDisk(found)) {
                file = project.folder.empty() ? found.string() : pathFrom(project.folder, found);
            }
        };
        mend(project.level.file);
        for (ExtraFile& extra : project.level.extraFiles) {
            mend(extra.file);
        }
    });
}

} // namespace

QWidget* makeSpawnBar(Document& document, LevelLoader& level, Play& play, LevelImport& levelImport, Viewer& viewer) {
    auto* bar = new Caution;
    QPushButton* move =
        bar->offer("move spawn", "Move It &There", [&document, &level, &play, &levelImport, &viewer, bar] {
            if (const std::optional<SpawnFault> found = spawnFault(document, level, levelImport);
                found && found->remedy) {
                play.stop();
                document.edit("Move spawn point", [&](Project& project) { project.spawn.position = *found->remedy; });
                document.select(fixed::spawn);
                viewer.frame(fixed::spawn);
                bar->say({});
            }
        });
    const auto refresh = soon(bar, 400, [&document, &level, &levelImport, bar, move] {
        // The bar moves the viewport, so it must not come or go in the middle of a drag.
        if (document.isDragging()) {
            return;
        }
        const std::optional<SpawnFault> found = spawnFault(document, level, levelImport);
        const bool mendable = found && found->remedy;
        const std::string offer = mendable
                                      ? fmt::format("There is room to stand {:.1f} m away.",
                                                    glm::distance(*found->remedy, document.project().spawn.position))
                                      : "No ground was found. Add some, and press J to place it.";
        bar->say(found ? "T" + found->message.substr(1) + ". " + offer : "");
        move->setVisible(mendable);
    });
    document.changed.listen(bar, refresh);
    level.finished.listen(bar, refresh);
    return bar;
}

QWidget* makeLevelBar(Document& document, LevelLoader& level, LevelImport& levelImport) {
    auto* bar = new Caution;
    QPushButton* find = bar->offer("find level", "Find the Fi&le…", [&document, bar] { findLevel(document, bar); });
    bar->offer("retry level", "Try A&gain", [&level] { level.reload(); });
    const auto refresh = [&document, &level, &levelImport, bar, find] {
        const LevelLoader::Loaded& loaded = level.loaded();
        const std::string missing = missingFile(document.project());
        const std::string fault = missing.empty() ? loaded.error : "The level's file " + missing + " is missing";
        const char* meanwhile =
            loaded.level ? ". The level is shown as it was last read." : ". The cameras can still be edited.";
        bar->say(loaded.error.empty() || levelImport.isUnderWay() ? "" : fault + meanwhile);
        find->setVisible(!missing.empty());
    };
    level.finished.listen(bar, refresh);
    document.opened.listen(bar, refresh);
    return bar;
}

QWidget* makeLinkBar(LiveLink& link, Review& review) {
    auto* bar = new Caution;
    bar->setAccessibleName("Live link");
    QPushButton* follow = bar->offer("follow game", "Follow the Game", [&link] { link.follow(); });
    const auto refresh = [&link, &review, bar, follow] {
        const std::string usual = link.isLinked() ? "A game is linked. It shows each edit at once, saved or not." : "";
        bar->say(link.fault().empty() ? usual : link.fault());
        follow->setEnabled(!review.isFollowing());
    };
    link.changed.listen(bar, refresh);
    review.filmed.listen(bar, refresh);
    return bar;
}

QWidget* makeConflictBar(DiskWatcher& disk) {
    auto* bar = new Caution;
    QPushButton* merge = bar->offer("merge", "&Merge…", [&disk] { disk.mergeAsked.send(); });
    QPushButton* theirs = bar->offer("take theirs", "Load The&irs", [&disk] { disk.reloadProject(); });
    theirs->setToolTip("Undo brings your work back");
    bar->offer("keep mine", "&Keep Mine", [&disk] { disk.keepOwn(); });
    disk.conflictChanged.listen(bar, [&disk, bar, merge, theirs] {
        const bool isMarked = disk.hasConflictMarkers();
        bar->say(isMarked ? "Git could not merge two branches of this project, and has left both in its file."
                          : disk.conflict());
        merge->setVisible(isMarked);
        theirs->setVisible(!isMarked);
    });
    return bar;
}

} // namespace sightline::views
