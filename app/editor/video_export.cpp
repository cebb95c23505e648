#include "app/editor/review_actions.h"
#include "model/base/file_error.h"
#include "model/scene/placement.h"
#include "views/base/theme.h"
#include "views/controllers/video.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/progress_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenu>
#include <QToolBar>

namespace sightline::app {
namespace {

using namespace model;

struct Footage {
    QString title;
    std::function<std::shared_ptr<const Feed>()> feed;
    std::optional<views::Review::Range> range{};
};

/// The likeliest first.
std::vector<Footage> footageOf(views::Workspace& workspace) {
    views::Review& review = workspace.review;
    review.stopFollowing();
    std::vector<Footage> footage;
    if (review.feed() && !review.isPreview()) {
        const auto recording = [feed = review.feed()] { return feed; };
        if (review.loop()) {
            footage.push_back({"The timeline's loop", recording, review.loop()});
        }
        footage.push_back({"Recording: " + views::toQt(review.title()), recording});
    }
    for (const core::Shot& shot : workspace.project().rig.shots) {
        const auto rehearse = [&workspace, shot] {
            const Spawn place = standingFor(workspace.project(), shot.name, workspace.geometry());
            return std::make_shared<const Feed>(
                rehearsalFeed(workspace.project(), shot, place, workspace.level.geometry(), false));
        };
        const bool isFirst = shot.id == workspace.document.selection() && (!review.isShown() || review.isPreview());
        footage.insert(isFirst ? footage.begin() : footage.end(),
                       {(editingOf(shot).hasSteps ? "Sequence: " : "Preview: ") + views::toQt(shot.name), rehearse});
    }
    return footage;
}

/// The index of the footage, and how to film it.
std::optional<std::pair<int, views::VideoOptions>> askForVideo(QWidget* window, const std::vector<Footage>& footage) {
    constexpr std::array sizes{QSize(640, 360), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)};
    QDialog dialog(window);
    dialog.setWindowTitle("Export Video");
    auto* source = new QComboBox;
    auto* size = new QComboBox;
    auto* rate = new QComboBox;
    auto* captions = new QCheckBox("The shot's name and the time");
    auto* smooth = new QCheckBox("Smooth, at up to four times the wait");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    for (const Footage& each : footage) {
        source->addItem(each.title);
    }
    for (const QSize& each : sizes) {
        size->addItem(QString("%1 × %2").arg(each.width()).arg(each.height()), each);
    }
    size->setObjectName("video size");
    size->setCurrentIndex(size->findData(views::VideoOptions().size));
    rate->addItems({"30", "60", "24"});
    auto* form = new QFormLayout(&dialog);
    form->addRow("Of", source);
    form->addRow("Size", size);
    form->addRow("Frames a second", rate);
    form->addRow("Captions", captions);
    form->addRow("Edges", smooth);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return std::pair(source->currentIndex(),
                     views::VideoOptions{size->currentData().toSize(), rate->currentText().toInt(),
                                         captions->isChecked(), smooth->isChecked(),
                                         footage.at(source->currentIndex()).range});
}

void exportVideo(views::Workspace& workspace, views::Studio& studio, const Files& files, QWidget* window) {
    workspace.play.stop();
    if (workspace.review.isPlaying()) {
        workspace.review.setPlaying(false);
    }
    const std::filesystem::path proposal = files.folder() / (files.projectName() + ".mp4").toStdString();
    views::requireFfmpeg(proposal.filename());
    const std::vector<Footage> footage = footageOf(workspace);
    if (footage.empty() || workspace.level.isLoading()) {
        workspace.messages.refuse(footage.empty() ? "There is nothing to film. Play first."
                                                  : "The level is still loading.");
        return;
    }
    const auto choice = askForVideo(window, footage);
    const std::filesystem::path path =
        choice ? views::askWhereToWrite(window, "Export the video", proposal, "mp4") : "";
    if (path.empty()) {
        return;
    }
    const Footage& chosen = footage.at(choice->first);
    views::ProgressDialog progress(window, "Export Video");
    const bool isWritten = views::writeVideo(path, chosen.feed(), choice->second, Project(workspace.project()),
                                             std::shared_ptr(workspace.level.geometry()), studio,
                                             [&](double share) { return progress.report(chosen.title, share); });
    workspace.messages.say(isWritten ? "Exported " + path.string() : "Cancelled. No video was written.");
}

} // namespace

void addVideoExport(views::Workspace& workspace, views::Studio& studio, Files& files, QMenu* menu,
                    QToolBar* timelineBar) {
    const Command command{"Export &Video…", "film", {}, "Write a recording, a shot's preview or a sequence as MP4."};
    timelineBar->addAction(addCommand(menu, command, [&, window = menu->parentWidget()->window()] {
        try {
            exportVideo(workspace, studio, files, window);
        } catch (const FileError& error) {
            views::showError(window, "Not exported", error.what());
        }
    }));
}

} // namespace sightline::app
