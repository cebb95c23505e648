#include "model/character/spawn_check.h"
#include "model/formats/files.h"
#include "views/theme.h"
#include "views/viewport/bars.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <fmt/format.h>

namespace sightline::views {
namespace {

using namespace model;

class Caution : public QFrame {
public:
    Caution() {
        setObjectName("caution");
        text_->setWordWrap(true);
        layout_->addWidget(text_, 1);
        hide();
    }

    QPushButton* offer(const char* name, const QString& label, const std::function<void()>& act) {
        auto* button = new QPushButton(label);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, act);
        layout_->addWidget(button);
        return button;
    }

    /// Empty hides the bar.
    void say(const std::string& text) {
        text_->setText(toQt(text));
        setVisible(!text.empty());
    }

private:
    QHBoxLayout* layout_ = new QHBoxLayout(this);
    QLabel* text_ = plainLabel();
};

std::optional<SpawnFault> spawnFault(Workspace& workspace) {
    const bool unsure =
        workspace.level.isLoading() || workspace.levelImport.isUnderWay() || !workspace.level.loaded().error.empty();
    return unsure ? std::nullopt : checkSpawn(workspace.project(), workspace.geometry());
}

/// The first of the level's files that is not there, as the project spells it.
std::string missingFile(const Project& project) {
    core::Names files{project.level.file};
    for (const ExtraFile& extra : project.level.extraFiles) {
        files.push_back(extra.file);
    }
    std::error_code missing;
    const auto found = std::find_if(files.begin(), files.end(), [&](const std::string& file) {
        return !file.empty() && !exists(project.resolve(file), missing);
    });
    return found != files.end() ? *found : "";
}

void findLevel(Workspace& workspace, QWidget* parent) {
    const std::filesystem::path chosen = askForLevel(parent, workspace.project().folder);
    if (chosen.empty()) {
        return;
    }
    workspace.document.edit("Find level", [&](Project& project) {
        const std::string lost = missingFile(project);
        // Files that were lost together have usually moved together.
        const auto mend = [&](std::string& file) {
            const std::filesystem::path found =
                file == lost ? chosen : chosen.parent_path() / project.resolve(file).filename();
            if (!file.empty() && !exists(project.resolve(file)) && exists(found)) {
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

QWidget* makeSpawnBar(Workspace& workspace) {
    auto* bar = new Caution;
    QPushButton* move = bar->offer("move spawn", "Move It &There", [&workspace, bar] {
        if (const std::optional<SpawnFault> found = spawnFault(workspace); found && found->remedy) {
            workspace.play.stop();
            workspace.document.edit("Move spawn point",
                                    [&](Project& project) { project.spawn.position = *found->remedy; });
            workspace.document.select(fixed::spawn);
            workspace.frame(fixed::spawn);
            bar->say({});
        }
    });
    const auto refresh = soon(bar, 400, [&workspace, bar, move] {
        // The bar moves the viewport, so it must not come or go in the middle of a drag.
        if (workspace.document.isDragging()) {
            return;
        }
        const std::optional<SpawnFault> found = spawnFault(workspace);
        const bool mendable = found && found->remedy;
        const std::string offer = mendable
                                      ? fmt::format("There is room to stand {:.1f} m away.",
                                                    glm::distance(*found->remedy, workspace.project().spawn.position))
                                      : "No ground was found. Add some, and press J to place it.";
        bar->say(found ? "T" + found->message.substr(1) + ". " + offer : "");
        move->setVisible(mendable);
    });
    workspace.document.changed.listen(refresh);
    workspace.level.finished.listen(refresh);
    return bar;
}

QWidget* makeLevelBar(Workspace& workspace) {
    auto* bar = new Caution;
    QPushButton* find = bar->offer("find level", "Find the Fi&le…", [&workspace, bar] { findLevel(workspace, bar); });
    bar->offer("retry level", "Try A&gain", [&workspace] { workspace.level.reload(); });
    const auto refresh = [&workspace, bar, find] {
        const LevelLoader::Loaded& loaded = workspace.level.loaded();
        const std::string missing = missingFile(workspace.project());
        const std::string fault = missing.empty() ? loaded.error : "The level's file " + missing + " is missing";
        const char* meanwhile =
            loaded.level ? ". The level is shown as it was last read." : ". The cameras can still be edited.";
        bar->say(loaded.error.empty() || workspace.levelImport.isUnderWay() ? "" : fault + meanwhile);
        find->setVisible(!missing.empty());
    };
    workspace.level.finished.listen(refresh);
    workspace.document.opened.listen(refresh);
    return bar;
}

QWidget* makeConflictBar(Workspace& workspace) {
    auto* bar = new Caution;
    bar->offer("take theirs", "Load The&irs", [&workspace] { workspace.disk.reloadProject(); })
        ->setToolTip("Undo brings your work back");
    bar->offer("keep mine", "&Keep Mine", [&workspace] { workspace.disk.keepOwn(); });
    workspace.disk.conflictChanged.listen([&workspace, bar] { bar->say(workspace.disk.conflict()); });
    return bar;
}

} // namespace sightline::views
