#include "model/film/recording_shelf.h"

#include "model/base/disk.h"
#include "model/formats/files.h"

#include <QDateTime>
#include <QDir>

namespace sightline::model {
namespace {

namespace fs = std::filesystem;

constexpr const char* nameFormat = "yyyy-MM-dd HH.mm.ss.zzz'.feed.jsonl'";

RecordingShelf::Entry entryOf(const QFileInfo& file) {
    return {file.filesystemFilePath(), file.lastModified().toString("yyyy-MM-dd HH:mm:ss").toStdString()};
}

} // namespace

RecordingShelf::RecordingShelf(const fs::path& project)
    : latest_(fs::path(project).replace_extension(".last.feed.jsonl")),
      folder_(fs::path(project).replace_extension(".recordings")) {}

void RecordingShelf::shelve(const fs::path& file) const {
    QDateTime made = QFileInfo(file).lastModified();
    const auto place = [&] { return folder_ / made.toString(nameFormat).toStdString(); };
    makeFolder(folder_);
    while (isOnDisk(place())) {
        made = made.addMSecs(1);
    }
    // Qt copies where the two lie on different disks.
    if (QFile moving(file); !moving.rename(place())) {
        throw FileError(folder_, "cannot be written: " + moving.errorString().toStdString());
    }
}

void RecordingShelf::takeOver(const RecordingShelf& other) const {
    for (const Entry& entry : other.entries()) {
        shelve(entry.path);
    }
}

fs::path RecordingShelf::keep(std::string_view feed) const {
    if (isOnDisk(latest_)) {
        shelve(latest_);
    }
    writeAtomically(latest_, feed);
    const std::vector<Entry> all = entries();
    for (std::size_t index = mostKept; index < all.size(); ++index) {
        QFile(all[index].path).remove();
    }
    return latest_;
}

/// A file that the user has put in the folder, or renamed there, is not one of them.
std::vector<RecordingShelf::Entry> RecordingShelf::entries() const {
    std::vector<Entry> all;
    if (const QFileInfo latest(latest_); latest.isFile()) {
        all.push_back(entryOf(latest));
    }
    for (const QFileInfo& file : QDir(folder_).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (QDateTime::fromString(file.fileName(), nameFormat).isValid()) {
            all.push_back(entryOf(file));
        }
    }
    return all;
}

} // namespace sightline::model
