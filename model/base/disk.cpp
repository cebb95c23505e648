#include "model/base/disk.h"
#include "model/base/file_error.h"

#include <QDateTime>
#include <QDir>

namespace sightline::model {
namespace {

namespace fs = std::filesystem;

QString textOfPath(const fs::path& path) {
    return QDir::fromNativeSeparators(QString::fromStdString(path.string()));
}

std::string wayByText(const fs::path& folder, const fs::path& file) {
    return QDir(textOfPath(folder)).relativeFilePath(textOfPath(file)).toStdString();
}

} // namespace

bool isOnDisk(const fs::path& path) {
    return QFileInfo(path).exists();
}

bool isFile(const fs::path& path) {
    return QFileInfo(path).isFile();
}

bool isFolder(const fs::path& path) {
    return QFileInfo(path).isDir();
}

bool areSameFile(const fs::path& a, const fs::path& b) {
    // Only the standard library knows a file under two names, and only Qt one at a long path.
    std::error_code unknown;
    return isOnDisk(a) && isOnDisk(b) && (QFileInfo(a) == QFileInfo(b) || equivalent(a, b, unknown));
}

FileStamp stampOf(const fs::path& path) {
    const QFileInfo file(path);
    return file.exists() ? FileStamp{file.lastModified().toMSecsSinceEpoch(), file.size()} : FileStamp();
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    const QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QString& name : QDir(folder).entryList(all, QDir::Name)) {
        entries.push_back(folder / name.toStdString());
    }
    return entries;
}

void makeFolder(const fs::path& folder) {
    if (!QDir().mkpath(textOfPath(folder))) {
        throw FileError(folder, "this folder cannot be made: " + qt_error_string().toStdString());
    }
}

fs::path fullPath(const fs::path& path) {
    return QDir::current().absoluteFilePath(textOfPath(path)).toStdString();
}

fs::path tidyPath(const fs::path& path) {
    return QDir::cleanPath(textOfPath(path)).toStdString();
}

fs::path realPath(const fs::path& path) {
    const fs::path full = fullPath(path);
    if (isOnDisk(full)) {
        return QFileInfo(full).canonicalFilePath().toStdString();
    }
    return full.has_relative_path() ? tidyPath(realPath(full.parent_path()) / full.filename()) : full;
}

fs::path pathWithin(const fs::path& folder, const fs::path& name) {
    return QDir::isAbsolutePath(textOfPath(name)) ? name : folder / name;
}

std::string pathFrom(const fs::path& folder, const fs::path& file) {
    const fs::path full = fullPath(file);
    std::string asNamed = wayByText(fullPath(folder), full);
    if (areSameFile(pathWithin(folder, asNamed), file)) {
        return asNamed;
    }
    std::string asReal = wayByText(realPath(folder), realPath(full.parent_path()) / full.filename());
    // No way leads from one network share to another.
    const bool leadsAstray = isOnDisk(file) && isOnDisk(folder) && !areSameFile(pathWithin(folder, asReal), file);
    return leadsAstray ? full.generic_string() : asReal;
}

} // namespace sightline::model
