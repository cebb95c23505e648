#include "model/level/readers/files.h"

#include "model/base/disk.h"
#include "model/base/find_file.h"
#include "model/level/readers/unreadable.h"

#include <QString>

#include <QFile>
#include <algorithm>

#include <system_error>

namespace sightline::model::readers {

namespace fs = std::filesystem;

std::string_view textOf(const Bytes& bytes) {
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string extensionOf(const fs::path& path) {
    return QString::fromStdString(path.extension().string()).toLower().toStdString();
}

Bytes readFile(const fs::path& path) {
    // Opening a pipe would wait for a writer.
    if (isOnDisk(path) && !isFile(path)) {
        throw Unreadable("cannot be opened: it is not a file");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Unreadable("cannot be opened: {}", file.errorString().toStdString());
    }
    constexpr qint64 mostGigabytes = 4;
    const qint64 size = file.size();
    if (size > mostGigabytes * 1024 * 1024 * 1024) {
        throw Unreadable("it is over the limit of {} GB", mostGigabytes);
    }
    Bytes bytes(static_cast<std::size_t>(size));
    if (file.read(reinterpret_cast<char*>(bytes.data()), size) != size) {
        throw Unreadable("cannot be read: {}", file.errorString().toStdString());
    }
    return bytes;
}

std::optional<Bytes> readReferencedFile(const fs::path& folder, std::string name) {
    // Older Windows tools name files in their own code page, which no path can hold.
    if (!QByteArrayView(name).isValidUtf8()) {
        name = QString::fromLatin1(name).toStdString();
    }
    std::ranges::replace(name, '\\', '/');
    const bool leavesTheFolder = name.starts_with('/') || name.starts_with("../");
    const fs::path path = leavesTheFolder ? findByItsEnding(folder, name) : findFile(folder, name);
    if (isFile(path) && QFile(path).open(QIODevice::ReadOnly)) {
        return readFile(path);
    }
    return std::nullopt;
}

} // namespace sightline::model::readers
