#include "app/editor/review_actions.h"
#include "model/base/file_error.h"
#include "model/film/gltf_export.h"
#include "model/film/recording_shelf.h"
#include "model/formats/feed_names.h"
#include "model/formats/files.h"
#include "model/formats/rig_file.h"
#include "views/base/theme.h"
#include "views/widgets/dialogs.h"

#include <QDateTime>
#include <QDir>
#include <QMenu>
#include <QStandardPaths>
#include <QToolBar>
#include <QToolButton>

namespace sightline::app {
namespace {

using namespace model;
using views::Review;
using views::Workspace;

/// Off the GUI thread, since a long recording is tens of megabytes. `write` returns where it has written.
void save(Workspace& workspace, QObject* owner, const std::function<std::filesystem::path()>& write) {
    owner->findChild<QThreadPool*>()->start([&workspace, owner, write] {
        std::string message;
        try {
            message = "Recorded in " + write().string();
        } catch (const FileError& error) {
            message = std::string("The recording was not saved. ") + error.what();
        }
        QMetaObject::invokeMethod(owner, [&workspace, message] { workspace.messages.say(message); });
    });
}

void openRecording(Workspace& workspace, const std::filesystem::path& path, QWidget* window) {
    try {
        core::Problems warnings;
        auto feed = std::make_shared<const Feed>(path, warnings);
        if (feed->lines().empty()) {
            throw FileError(path, "it holds no updates");
        }
        if (const std::optional<Rig> rig = exportedRig(workspace.project()); rig && warnings.empty()) {
            warnings = unknownNames(*feed, *rig);
        }
        workspace.play.stop();
        workspace.review.open(std::move(feed), path.filename().string());
        if (!warnings.empty()) {
            workspace.messages.say(path.filename().string() + ": " + describe(warnings.front()));
        }
    } catch (const FileError& error) {
        views::showError(window, "Not opened", error.what());
    }
}

/// What was played before a project had a file moves in beside it.
void followFirstSave(Workspace& workspace, const Files& files, QObject* owner) {
    const auto unsaved = std::make_shared<std::optional<RecordingShelf>>();
    workspace.document.opened.listen(owner, [unsaved] { unsaved->reset(); });
    workspace.play.recorded.listen(owner, [unsaved, &workspace, &files] {
        if (workspace.document.path().empty()) {
            *unsaved = shelfOf(workspace, files);
        }
    });
    workspace.document.changed.listen(owner, [unsaved, &workspace, &files, owner] {
        if (*unsaved && !workspace.document.path().empty()) {
            owner->findChild<QThreadPool*>()->waitForDone();
            try {
                shelfOf(workspace, files).takeOver(*std::exchange(*unsaved, std::nullopt));
            } catch (const FileError& error) {
                workspace.messages.say(std::string("The recordings were not moved. ") + error.what());
            }
        }
    });
}

void addRecent(Workspace& workspace, const Files& files, QMenu* menu, QToolBar* bar) {
    QMenu* recent = menu->addMenu(views::icon("clock"), "&Recent Recordings");
    recent->setObjectName("recent recordings");
    recent->menuAction()->setToolTip("Open one of this project's last plays");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&, recent, bar] {
        bar->findChild<QThreadPool*>()->waitForDone();
        recent->clear();
        for (const RecordingShelf::Entry& entry : shelfOf(workspace, files).entries()) {
            const QString size = QLocale().formattedDataSize(QFileInfo(entry.path).size(), 1);
            recent->addAction(views::toQt(entry.made) + "\t" + size,
                              [&workspace, bar, path = entry.path] { openRecording(workspace, path, bar); });
        }
        if (recent->isEmpty()) {
            recent->addAction("Nothing has been played yet")->setEnabled(false);
        }
    });
    bar->addAction(recent->menuAction());
    qobject_cast<QToolButton*>(bar->widgetForAction(recent->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

void exportPath(Workspace& workspace, const Files& files, QWidget* window) {
    const Review& review = workspace.review;
    const std::filesystem::path path =
        views::askWhereToWrite(window, "Export the camera's path",
                               files.folder() / (files.projectName() + " camera.gltf").toStdString(), "gltf");
    if (path.empty() || review.film() == nullptr) {
        return;
    }
    const auto [start, end] = review.loop().value_or(Review::Range(0, review.film()->seconds()));
    try {
        writeAtomically(path,
                        cameraPathGltf(*review.film(), review.film()->momentAt(start), review.film()->momentAt(end)));
        workspace.messages.say("Exported " + path.string());
    } catch (const FileError& error) {
        views::showError(window, "Not exported", error.what());
    }
}

/// Moves one end of the loop to the playhead.
void markLoop(Review& review, bool isStart) {
    const double now = review.moment().time;
    const auto [start, end] = review.loop().value_or(Review::Range(0, review.film()->seconds()));
    review.setLoop(isStart ? Review::Range(now, end > now ? end : review.film()->seconds())
                           : Review::Range(start < now ? start : 0, now));
}

void addTransport(Workspace& workspace, QMenu* menu, QToolBar* bar) {
    Review& review = workspace.review;
    QAction* back = addCommand(menu, {"Step &Back", "skip-start-fill", Qt::Key_Comma, "Go back one update."},
                               [&] { review.step(-1); });
    QAction* play =
        addCommand(menu, {"&Play or Pause Recording", "play-fill", Qt::Key_F8, "Play the recording in the timeline."},
                   [&] { review.setPlaying(!review.isPlaying()); });
    QAction* on =
        addCommand(menu, {"Step O&n", "skip-end-fill", Qt::Key_Period, "Go on one update."}, [&] { review.step(1); });
    QAction* loop = addToggle(
        menu,
        {"&Loop", "repeat", {}, "Play the four seconds round the playhead over and over. Shift-drag marks any range."},
        review.filmed, [&] { return review.loop().has_value(); },
        [&] {
            const Review::Range round(std::max(review.moment().time - 2, 0.0),
                                      std::min(review.moment().time + 2, review.film()->seconds()));
            review.setLoop(review.loop() ? std::nullopt : std::optional(round));
        });
    QAction* from = addCommand(menu, {"Loop &from Here", "", Qt::Key_BracketLeft, "Start the loop at the playhead."},
                               [&] { markLoop(review, true); });
    QAction* to = addCommand(menu, {"Loop &to Here", "", Qt::Key_BracketRight, "End the loop at the playhead."},
                             [&] { markLoop(review, false); });
    QAction* pin = addCommand(
        menu, {"&Compare from Here", "pin-angle", {}, "Have the white path show the cameras as they are now."},
        [&] { review.forgetOldFilm(); });
    QAction* leave = addCommand(
        menu, {"Lea&ve Recording", "x-lg", {}, "Give the viewport back. The recording stays in the timeline."},
        [&] { review.hide(); });
    bar->addActions({back, play, on, loop, pin, leave});
    const auto update = [=, &workspace, &review] {
        const bool usable = review.film() != nullptr && workspace.play.session() == nullptr;
        for (QAction* action : {back, play, on, loop, from, to}) {
            action->setEnabled(usable);
        }
        pin->setEnabled(usable && !review.partings().empty());
        leave->setEnabled(review.isShown());
        if (const QIcon look = views::icon(review.isPlaying() ? "pause-fill" : "play-fill");
            look.cacheKey() != play->icon().cacheKey()) {
            play->setIcon(look);
        }
    };
    for (Notifier* changed : {&review.filmed, &review.moved, &workspace.play.toggled}) {
        changed->listen(back, update);
    }
    update();
}

} // namespace

RecordingShelf shelfOf(const Workspace& workspace, const Files& files) {
    if (!workspace.document.path().empty()) {
        return RecordingShelf(workspace.document.path());
    }
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recordings");
    folder.mkpath(".");
    return RecordingShelf(folder.filePath(files.projectName() + ".sightline").toStdString());
}

QToolBar* addRecordingActions(Workspace& workspace, Files& files, QMenu* menu) {
    QToolBar* bar = makeSlimBar();
    (new QThreadPool(bar))->setMaxThreadCount(1);
    QAction* open = addCommand(
        menu, {"&Open Recording…", "folder2-open", {}, "Open a saved recording, or a feed that a game logged."},
        [&, bar] {
            if (const std::filesystem::path path = views::askForFeed(bar, files.folder()); !path.empty()) {
                openRecording(workspace, path, bar);
            }
        });
    bar->addAction(open);
    addRecent(workspace, files, menu, bar);
    QAction* keep = addCommand(
        menu, {"&Save Recording As…", "save", {}, "Keep the timeline's recording under a name of its own."}, [&, bar] {
            const QString name =
                files.projectName() + QDateTime::currentDateTime().toString(" yyyy-MM-dd HHmm") + ".feed.jsonl";
            if (const std::filesystem::path path = views::askWhereToWrite(
                    bar, "Save the recording", files.folder() / name.toStdString(), "feed.jsonl");
                !path.empty()) {
                workspace.review.stopFollowing();
                save(workspace, bar, [target = path, feed = workspace.review.feed()] {
                    writeAtomically(target, feed->text());
                    return target;
                });
            }
        });
    QAction* animation =
        addCommand(menu, {"&Export Camera Path…", "", {}, "Write the recording, or its loop, as a glTF animation."},
                   [&, bar] { exportPath(workspace, files, bar); });
    const auto update = [=, &workspace] {
        keep->setEnabled(workspace.review.feed() != nullptr);
        animation->setEnabled(workspace.review.film() != nullptr);
    };
    workspace.review.filmed.listen(bar, update);
    update();
    workspace.play.recorded.listen(bar, [&workspace, &files, bar] {
        save(workspace, bar, [shelf = shelfOf(workspace, files), feed = workspace.play.recording()] {
            return shelf.keep(feed->text());
        });
    });
    followFirstSave(workspace, files, bar);
    bar->addAction(keep);
    bar->addSeparator();
    menu->addSeparator();
    addTransport(workspace, menu, bar);
    return bar;
}

} // namespace sightline::app
