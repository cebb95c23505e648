#include "app/editor/files.h"

#include "app/editor/actions.h"
#include "app/editor/merging.h"
#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/formats/blockout_gltf.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"
#include "model/formats/rig_file.h"
#include "model/project/edits.h"
#include "rig/json.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <QCoreApplication>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>
#include <QToolBar>

namespace sightline::app {
namespace {

namespace fs = std::filesystem;
using views::toQt;

constexpr const char* recentKey = "recent";

fs::path pathOf(const Sample& sample) {
    return std::string(":/samples/") + sample.name + ".sightline";
}

void noteRecent(const fs::path& path) {
    constexpr int mostRecent = 10;
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.prepend(toQt(model::tidyPath(model::fullPath(path)).string()));
    recent.removeDuplicates();
    settings.setValue(recentKey, recent.mid(0, mostRecent));
}

/// A double click starts the editor in its own folder, which the next download replaces.
fs::path firstFolder() {
    const fs::path working = fs::current_path();
    const bool isPrograms = model::areSameFile(working, QCoreApplication::applicationDirPath().toStdString());
    return isPrograms ? fs::path(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation).toStdString())
                      : working;
}

} // namespace

Files::Files(model::Document& document, views::LevelLoader& level, views::Play& play, views::LevelImport& levelImport,
             views::Messages& messages, QWidget* window)
    : document_(document), level_(level), play_(play), levelImport_(levelImport), messages_(messages), window_(window) {
    document.opened.listen(this, [this] {
        sample_ = std::exchange(opening_, nullptr);
        const fs::path level = document_.project().level.file;
        untitledName_ = level.empty() ? "untitled" : toQt(level.stem().string());
        if (sample_ != nullptr) {
            untitledName_ = sample_->name;
        }
    });
    levelImport.failed.listen(this, [this] { views::showError(window_, "Not imported", toQt(levelImport_.error())); });
}

void Files::addActions(QMenu* menu, QToolBar* toolBar) {
    addCommand(menu,
               {"&New", "file-earmark-plus", QKeySequence::New, "Start a project with a floor and the default rig."},
               [this] {
                   if (mayDiscard()) {
                       document_.open(model::emptyProject(), {});
                   }
               });
    toolBar->addAction(
        addCommand(menu, {"&Import Level…", "map", {"Ctrl+I"}, "Start a project from a glTF, GLB, OBJ or FBX file."},
                   [this] { openAsked(views::askForLevel(window_, folder())); }));
    toolBar->addAction(
        addCommand(menu, {"&Open…", "folder2-open", QKeySequence::Open, "Open a project."}, [this] { askToOpen(); }));
    QMenu* recent = menu->addMenu("Open &Recent");
    QObject::connect(menu, &QMenu::aboutToShow, recent, [this, recent] { listRecent(recent); });
    QMenu* sampleMenu = menu->addMenu("Open Sa&mple");
    for (const Sample& sample : samples) {
        addCommand(sampleMenu, {sample.title, sample.icon, {}, sample.summary}, [&] { openSampleAsked(sample); });
    }
    addCommand(menu, {"Reload &Level", "", {"Ctrl+R"}, "Read the level's file again."}, [this] { level_.reload(); });
    menu->addSeparator();
    toolBar->addAction(
        addCommand(menu, {"&Save", "save", QKeySequence::Save, "Save the project."}, [this] { save(); }));
    addCommand(menu, {"Save &As…", "", {"Ctrl+Shift+S"}, "Save the project under another name."}, [this] { saveAs(); });
    toolBar->addAction(addCommand(menu,
                                  {"&Export Rig", "box-arrow-up-right", {"Ctrl+E"}, "Write the rig that a game loads."},
                                  [this] { exportRig(false); }));
    addCommand(menu, {"E&xport Rig As…", "", {"Ctrl+Shift+E"}, "Write the rig under another name."},
               [this] { exportRig(true); });
    addCommand(menu,
               {"Export &Blockout…", "", {}, "Write the blockout as glTF, for a game to run before there is art."},
               [this] { exportBlockout(); });
    addToggle(
        menu, {"Export on Sa&ve", "", {}, "Have this project write its rig whenever it is saved."}, document_.changed,
        [this] { return document_.project().team.exporting.onSave; },
        [this] {
            document_.edit("Export on save", [](model::Project& project) {
                project.team.exporting.onSave = !project.team.exporting.onSave;
            });
        });
    menu->addSeparator();
    addCommand(menu, {"&Quit", "", {"Ctrl+Q"}, "Close the editor."}, [this] { window_->close(); });
}

void Files::listRecent(QMenu* menu) {
    menu->clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu->addAction(views::literalText(path), [this, path] { openAsked(path.toStdString()); });
    }
    menu->setEnabled(!menu->isEmpty());
}

fs::path Files::folder() const {
    const fs::path& path = document_.path();
    const fs::path& levelFolder = document_.project().folder;
    return path.empty() ? (levelFolder.empty() ? firstFolder() : levelFolder) : model::fullPath(path).parent_path();
}

QString Files::projectName() const {
    const fs::path& path = document_.path();
    return path.empty() ? untitledName_ : toQt(path.stem().string());
}

void Files::openProject(const fs::path& path, bool mayAsk) {
    const std::string text = model::readText(path, core::mostJsonBytes);
    if (!model::hasConflictMarkers(text)) {
        document_.open(model::parseProject(text, path), path);
    } else if (const std::optional<model::Merged> merged = mergeMarkedFile(text, path, mayAsk ? window_ : nullptr)) {
        document_.open(model::parseProject(merged->text, path), path);
        document_.markModified();
        std::string message = "Merged both branches. Save to keep it.";
        for (const std::string& note : merged->notes) {
            message += ' ' + note;
        }
        // The window may have yet to be shown.
        QTimer::singleShot(0, window_, [this, message] { messages_.say(message); });
    }
}

void Files::open(const fs::path& path, bool mayAsk) {
    if (!model::isLevelFile(path)) {
        openProject(path, mayAsk);
        noteRecent(path);
    } else if (model::isFile(path)) {
        levelImport_.begin(path, [this] { return mayDiscard(); });
    } else {
        throw model::FileError(path, "there is no such file");
    }
}

void Files::openSample(const Sample& sample) {
    model::Project project = model::loadProject(pathOf(sample));
    project.folder.clear();
    // A copy is saved in the usual layout, which merges well, and not in the sample's compact one.
    project.source.reset();

    opening_ = &sample;
    document_.open(project, {});
}

void Files::openSampleAsked(const Sample& sample) {
    if (mayDiscard()) {
        openSample(sample);
    }
}

void Files::askToOpen() {
    openAsked(views::askForProjectOrLevel(window_, folder()));
}

fs::path Files::tourPath() const {
    return model::tourOf(sample_ != nullptr ? pathOf(*sample_) : document_.path());
}

void Files::openAsked(const fs::path& path) {
    // An import asks only once its level has been read.
    if (!path.empty() && (model::isLevelFile(path) || mayDiscard())) {
        attempt("Not opened", [&] { open(path); });
    }
}

bool Files::mayDiscard() {
    views::finishTyping();
    // While the project is still open, so that the recording is kept beside it.
    play_.stop();
    model::Document& document = document_;
    document.lookForFile();
    const bool onlyImported = levelImport_.isUnderWay() && document.history().done() == 1 &&
                              document.undoLabel() == views::LevelImport::label;
    if (!document.isModified() || onlyImported) {
        return true;
    }
    const int answer =
        views::ask(window_, "Unsaved work", "Save the changes to “" + projectName() + "”?", {"&Save", "&Discard"});
    return answer == 1 || (answer == 0 && save());
}

bool Files::save() {
    if (document_.path().empty()) {
        return saveAs();
    }
    if (!document_.isChangedOnDisk()) {
        return saveTo(document_.path());
    }
    const QString warning = "Another program has changed “" + projectName() + "”. Saving over it loses those changes.";
    const int answer = views::ask(window_, "Changed on disk", warning, {"Save &As…", "&Overwrite"});
    return (answer == 0 && saveAs()) || (answer == 1 && saveTo(document_.path()));
}

bool Files::saveAs() {
    const fs::path proposal = folder() / (projectName() + ".sightline").toStdString();
    const fs::path path = views::askWhereToWrite(window_, "Save the project", proposal, "sightline");
    return !path.empty() && saveTo(path);
}

bool Files::saveTo(const fs::path& path) {
    if (levelImport_.isUnderWay() && !level_.isLoading()) {
        levelImport_.confirm();
    }
    model::Document& document = document_;
    if (!document.path().empty() && !model::areSameFile(path, document.path())) {
        // A copy must not export over the original's rig.
        document.edit("Forget rig file", [](model::Project& project) { project.team.exporting.file.clear(); });
    }
    try {
        document.save(path);
    } catch (const model::FileError& error) {
        const QString advice = "\n\nYour work is still open, and the file is as it was.";
        return views::ask(window_, "Not saved", error.what() + advice, {"Save &Elsewhere…"}) == 0 && saveAs();
    }
    noteRecent(path);
    messages_.say("Saved " + path.string());
    if (document.project().team.exporting.onSave && core::hasErrors(document.problems())) {
        messages_.refuse("Saved, but not exported: the project has errors.");
    } else if (document.project().team.exporting.onSave) {
        exportTo(model::exportPathOf(document.project(), path));
    }
    return true;
}

bool Files::exportTo(const fs::path& path) {
    return attempt("Not exported", [&] {
        const model::Project& project = document_.project();
        if (model::followsNodes(project) && !project.levelSources().empty() && document_.nodes() == nullptr) {
            throw model::FileError(path, "some objects follow the level, which has not been read");
        }
        model::exportRig(document_.project(), document_.path(), path);
        messages_.say((document_.isModified() ? "Exported " : "Saved, and exported ") + path.string());
    });
}

void Files::exportRig(bool asksWhere) {
    const model::Document& document = document_;
    const fs::path name = projectName().toStdString();
    for (const Problem& problem : document.problems()) {
        if (core::isError(problem)) {
            const model::Id id = model::objectAt(document.project(), problem.place);
            const std::string fault = model::locate(document.project(), id).label + ": " + problem.message;
            document_.select(id);
            views::showError(window_, "Not exported", toQt(fault + "\n\nThe Problems panel lists every error."));
            return;
        }
    }
    const fs::path usual = model::exportPathOf(document.project(), folder() / (name.string() + ".sightline"));
    const bool knowsWhere =
        !document.project().team.exporting.file.empty() || (!document.path().empty() && model::isOnDisk(usual));
    const fs::path path =
        asksWhere || !knowsWhere ? views::askWhereToWrite(window_, "Export the rig", usual, "rig.json") : usual;
    if (!path.empty() && exportTo(path) && path != usual) {
        // The project remembers, so that the whole team and its build server export to the same place.
        document_.edit("Set rig file", [&](model::Project& project) {
            project.team.exporting.file =
                project.folder.empty() ? path.string() : model::pathFrom(project.folder, path);
        });
    }
}

void Files::exportBlockout() {
    if (document_.project().blockout.empty()) {
        messages_.refuse("There is no blockout. The Palette has shapes to build one from.");
        return;
    }
    const fs::path proposal = folder() / (projectName() + " blockout.gltf").toStdString();
    if (const fs::path path = views::askWhereToWrite(window_, "Export the blockout", proposal, "gltf"); !path.empty()) {
        attempt("Not exported", [&] {
            model::writeAtomically(path, model::blockoutGltf(document_.project()));
            messages_.say("Exported " + path.string());
        });
    }
}

bool Files::attempt(const QString& title, const std::function<void()>& act) {
    try {
        act();
        return true;
    } catch (const std::exception& error) {
        views::showError(window_, title, error.what());
        return false;
    }
}

} // namespace sightline::app
