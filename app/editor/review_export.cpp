#include "app/editor/review_actions.h"
#include "model/audit/reports/review_page.h"
#include "model/formats/files.h"
#include "views/base/theme.h"
#include "views/controllers/video.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/progress_dialog.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTemporaryDir>
#include <QVBoxLayout>
#include <future>

namespace sightline::app {
namespace {

using namespace model;

constexpr QSize exhibitSize(640, 360);

struct ChosenRecording {
    QString title;
    std::shared_ptr<const Feed> feed;
};

std::optional<std::vector<ChosenRecording>> askForRecordings(views::Workspace& workspace, const Files& files,
                                                             QWidget* window) {
    QDialog dialog(window);
    dialog.setWindowTitle("Export Review");
    auto* list = new QListWidget;
    const auto offer = [list](const QString& title, const std::filesystem::path& path, bool ticked) {
        auto* item = new QListWidgetItem(title, list);
        item->setData(Qt::UserRole, views::toQt(path.string()));
        item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    };
    if (workspace.review.feed()) {
        offer(views::toQt(workspace.review.title()), {}, workspace.review.caption().empty());
    }
    // The latest on the shelf is the last play.
    bool isListed = workspace.review.feed() && workspace.review.feed() == workspace.play.recording();
    for (const RecordingShelf::Entry& entry : shelfOf(workspace, files).entries()) {
        if (!std::exchange(isListed, false)) {
            offer("Played " + views::toQt(entry.made), entry.path, false);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons->addButton("Add a Recording…", QDialogButtonBox::ActionRole), &QPushButton::clicked, [&] {
        if (const std::filesystem::path path = views::askForFeed(&dialog, files.folder()); !path.empty()) {
            offer(views::toQt(path.stem().stem().string()), path, true);
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(views::plainLabel("One web page, with a map, every camera's picture and the audit's findings.\n"
                                        "Tick the recordings to put in it as video:"));
    layout->addWidget(list);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    std::vector<ChosenRecording> chosen;
    for (int row = 0; row < list->count(); ++row) {
        if (const QListWidgetItem* item = list->item(row); item->checkState() == Qt::Checked) {
            const std::filesystem::path path = item->data(Qt::UserRole).toString().toStdString();
            core::Problems warnings;
            chosen.push_back(
                {item->text(), path.empty() ? workspace.review.feed() : std::make_shared<const Feed>(path, warnings)});
        }
    }
    return chosen;
}

std::string jpegText(const QImage& picture) {
    QBuffer buffer;
    picture.save(&buffer, "JPEG", 85);
    return buffer.data().toBase64().toStdString();
}

/// Gathers all that the page shows. Its steps throw `Cancelled` or `FileError`.
class Curator {
public:
    Curator(views::Workspace& workspace, views::Studio& studio, QWidget* window)
        : workspace_(workspace), studio_(studio), project_(workspace.project()), geometry_(workspace.level.geometry()),
          progress_(window, "Export Review") {}

    std::string page(const std::vector<ChosenRecording>& recordings, const std::string& name) {
        for (const ChosenRecording& recording : recordings) {
            addVideo(recording);
        }
        addPortraits();
        const auto [audit, report] = audited();
        for (const Finding& finding : report.findings) {
            tell("Taking the findings' pictures", exhibits_.findings.size(), report.findings.size());
            exhibits_.findings.push_back(jpegText(views::pictureOfEvidence(
                audit->evidence(finding), audit->testbed().rig(), *audit, exhibitSize, studio_)));
        }
        return reviewHtml(*audit, report, exhibits_, name);
    }

private:
    void tell(const QString& doing, std::size_t done, std::size_t whole) {
        if (!progress_.report(doing, static_cast<double>(done) / static_cast<double>(whole))) {
            throw Cancelled();
        }
    }

    void addVideo(const ChosenRecording& recording) {
        const QTemporaryDir folder;
        QFile file(folder.filePath("recording.mp4"));
        if (!views::writeVideo(file.filesystemFileName(), recording.feed, {.size = {960, 540}, .captions = true},
                               project_, geometry_, studio_,
                               [&](double share) { return progress_.report("Filming " + recording.title, share); })) {
            throw Cancelled();
        }
        file.open(QIODevice::ReadOnly);
        exhibits_.videos.push_back({recording.title.toStdString(), "Filmed with the cameras as they are on this page",
                                    file.readAll().toBase64().toStdString()});
    }

    void addPortraits() {
        const std::vector<Portrait> portraits = portraitsOf(project_, *geometry_);
        for (std::size_t index = 0; index < portraits.size(); ++index) {
            tell("Taking the cameras' pictures", index, portraits.size());
            const Portrait& portrait = portraits[index];
            const bool isShot = findIn(project_.rig.shots, portrait.id) != nullptr;
            std::vector<Exhibit>& shelf = isShot ? exhibits_.shots : exhibits_.waitingCameras;
            shelf.push_back(
                {portrait.name, portrait.about, jpegText(studio_.portraits({&portrait, 1}, exhibitSize).front())});
        }
    }

    /// The editor's own audit serves if it is of the level as that is now.
    std::pair<std::shared_ptr<const Audit>, Report> audited() {
        if (views::Auditor& auditor = workspace_.auditor;
            auditor.audit() && !auditor.report().isOfRecording && !auditor.isStale()) {
            return {auditor.audit(), auditor.report()};
        }
        std::atomic<bool> goesOn = true;
        std::atomic<double> share = 0;
        const auto note = [&](AuditStage stage, double amount) {
            share = stage == AuditStage::Playing ? amount : 0;
            return goesOn.load();
        };
        auto job = std::async(std::launch::async, [&] { return playAudit(project_, geometry_, {}, nullptr, note); });
        while (job.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready) {
            goesOn = progress_.report("Auditing the level", share);
        }
        const std::optional<PlayedAudit> played = job.get();
        if (!played) {
            throw Cancelled();
        }
        return {played->audit, played->report};
    }

    views::Workspace& workspace_;
    views::Studio& studio_;
    Project project_;
    std::shared_ptr<const Geometry> geometry_;
    views::ProgressDialog progress_;
    ReviewExhibits exhibits_;
};

void exportReview(views::Workspace& workspace, views::Studio& studio, const Files& files, QWidget* window) {
    workspace.play.stop();
    workspace.review.stopFollowing();
    if (const std::string refusal = workspace.auditor.refusal(); !refusal.empty()) {
        workspace.messages.refuse(refusal);
        return;
    }
    const std::string name = files.projectName().toStdString();
    const auto recordings = askForRecordings(workspace, files, window);
    const std::filesystem::path path =
        recordings
            ? views::askWhereToWrite(window, "Export the review", files.folder() / (name + ".review.html"), "html")
            : "";
    if (path.empty()) {
        return;
    }
    if (!recordings->empty()) {
        views::requireFfmpeg(path);
    }
    workspace.review.hide();
    writeAtomically(path, Curator(workspace, studio, window).page(*recordings, name));
    workspace.messages.say("Exported " + path.string());
}

} // namespace

void addReviewExport(views::Workspace& workspace, views::Studio& studio, Files& files, QMenu* menu) {
    const Command command{
        "Export Revie&w…", "globe2", {}, "Write one web page that shows the cameras to someone without Sightline."};
    addCommand(menu, command, [&, window = menu->parentWidget()->window()] {
        try {
            exportReview(workspace, studio, files, window);
        } catch (const Cancelled&) {
            workspace.messages.say("Cancelled. No page was written.");
        } catch (const FileError& error) {
            views::showError(window, "Not exported", error.what());
        }
    });
}

} // namespace sightline::app
