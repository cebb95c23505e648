#include "app/editor/recovery.h"

#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"
#include "views/base/background.h"
#include "views/base/theme.h"
#include "views/widgets/dialogs.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace sightline::app {
namespace {

using views::toQt;

/// The most work that a kill can lose.
constexpr int delayMilliseconds = 300;

std::filesystem::path pathOf(const QJsonValue& value) {
    return value.toString().toStdString();
}

} // namespace

Recovery::Recovery(model::Document& document, views::Messages& messages, const QDir& folder)
    : document_(document), messages_(messages), folder_(folder),
      file_(folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")), lock_(file_ + ".lock") {
    folder_.mkpath(".");
    lock_.tryLock();
    writer_.setMaxThreadCount(1);
    document.changed.listen(this, views::soon(&guiThread_, delayMilliseconds, [this] { store(); }));
}

Recovery::~Recovery() {
    writer_.waitForDone();
    QFile::remove(file_);
}

void Recovery::store() {
    const model::Document& document = document_;
    writer_.clear();
    if (!document.isModified()) {
        writer_.start([this] { QFile::remove(file_); });
        return;
    }
    const std::filesystem::path path = document.path().empty() ? "" : model::fullPath(document.path());
    writer_.start([this, project = document.project(), path, lastSeen = document.lastSeenOnDisk()] {
        try {
            const QJsonObject copy{{"path", toQt(path.string())},
                                   {"folder", toQt(project.folder.string())},
                                   {"level", toQt(project.level.file)},
                                   {"last_seen", toQt(lastSeen)},
                                   {"text", toQt(projectText(project, project.folder))}};
            model::writeAtomically(file_.toStdString(), QJsonDocument(copy).toJson().toStdString());
        } catch (const model::FileError& error) {
            QMetaObject::invokeMethod(&guiThread_, [this, cause = std::string(error.what())] {
                messages_.say("Your unsaved work is not being backed up. " + cause);
            });
        }
    });
}

void Recovery::offer(QWidget* window) {
    for (const QFileInfo& copy : folder_.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile owner(copy.filePath() + ".lock");
        owner.setStaleLockTime(0);
        if (owner.tryLock() && offerOne(window, copy)) {
            return;
        }
    }
}

bool Recovery::offerOne(QWidget* window, const QFileInfo& copy) {
    QFile file(copy.filePath());
    const QJsonObject kept = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
    const QFileInfo original(kept["path"].toString());
    const QString level = kept["level"].toString();
    const QString unsaved = level.isEmpty() ? "a project that was never saved" : "a new project for " + level;
    const QString name = original.filePath().isEmpty() ? unsaved : original.filePath();
    const QString caution = original.lastModified() > copy.lastModified() ? " That file has been changed since." : "";
    const QString when = QLocale().toString(copy.lastModified(), QLocale::ShortFormat);
    const int answer = views::ask(window, "Unsaved work",
                                  "Sightline was stopped with unsaved work on " + name + ", from " + when + "." +
                                      caution + "\n\nCancel keeps it for next time.",
                                  {"&Recover", "&Discard"});
    try {
        if (answer == 0) {
            model::Project project =
                model::parseProject(kept["text"].toString().toStdString(), pathOf(kept["folder"]) / "recovered");
            project.folder = pathOf(kept["folder"]);
            document_.recover(std::move(project), pathOf(kept["path"]), kept["last_seen"].toString().toStdString());
            // It becomes this editor's own copy, so that there is no moment without one.
            QFile::remove(file_);
            file.rename(file_);
        } else if (answer == 1) {
            file.remove();
        }
    } catch (const model::FileError& error) {
        views::showError(window, "Not recovered", error.what());
    }
    return answer == 0;
}

} // namespace sightline::app
