#include "model/formats/files.h"
#include "model/base/disk.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>
#include <functional>
#include <thread>

namespace sightline::model {
namespace {

/// Windows lets no file be replaced or removed while a program, such as a game or a virus scanner, is reading it.
bool succeedsSoon(const std::function<bool()>& attempt) {
    using namespace std::chrono_literals;
    const QDeadlineTimer patience(3s);
    while (!attempt()) {
        if (patience.hasExpired()) {
            return false;
        }
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

/// False if the new file was written, but could not take the place of the old one.
bool replaceFile(const std::filesystem::path& path, std::string_view text) {
    QSaveFile file(QString::fromStdString(path.string()));
    const auto size = static_cast<qint64>(text.size());
    // Without the flush, Qt 6.4 commits a small file that a full disk has cut short.
    errno = 0;
    if (file.open(QIODevice::WriteOnly) && file.write(text.data(), size) == size && file.flush() && file.commit()) {
        return true;
    }
    // Qt's own account of a failed flush is "Unknown error".
    const int cause = errno;
    if (file.error() == QFileDevice::RenameError) {
        return false;
    }
    const bool isOpening = file.error() == QFileDevice::OpenError || !file.isOpen();
    const bool isErrnoBetter =
        cause == ENOSPC || (cause != 0 && (!isOpening || file.error() == QFileDevice::WriteError));
    throw FileError(path, "cannot be written: " +
                              (isErrnoBetter ? causeOfFailedWrite(cause) : file.errorString().toStdString()));
}

} // namespace

std::string readText(const std::filesystem::path& path, std::uintmax_t mostBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(path, "cannot be read: " + file.errorString().toStdString());
    }
    const auto refuseIfOver = [&](qint64 size) {
        if (static_cast<std::uintmax_t>(size) > mostBytes) {
            throw FileError(path, "it is over the limit of " + std::to_string(mostBytes >> 20U) + " MB");
        }
    };
    refuseIfOver(file.size());
    // A pipe has no size, so it is read in pieces.
    QByteArray bytes;
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        bytes += piece;
        refuseIfOver(bytes.size());
    }
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8) {
        return bytes.toStdString();
    }
    return QString(QStringDecoder(encoding).decode(bytes)).toStdString();
}

void writeAtomically(const std::filesystem::path& path, std::string_view text) {
    if (!succeedsSoon([&] { return replaceFile(path, text); })) {
        throw FileError(path, "cannot be replaced while another program has it open. It is as it was");
    }
}

void removeFile(const std::filesystem::path& path) {
    succeedsSoon([&] { return QFile(path).remove() || !isOnDisk(path); });
}

std::string causeOfFailedWrite(int error) {
    return error == ENOSPC ? "the disk is full" : std::generic_category().message(error);
}

std::string describe(const Problem& problem) {
    return problem.place.empty() ? problem.message : problem.place + ": " + problem.message;
}

void throwErrors(const std::filesystem::path& path, const core::Problems& problems) {
    constexpr int mostListed = 20;
    std::string list;
    int count = 0;
    for (const Problem& problem : problems) {
        if (core::isError(problem) && ++count <= mostListed) {
            list += (count > 1 ? "\n" + path.string() + ": " : "") + describe(problem);
        }
    }
    if (count > mostListed) {
        list += "\nand " + std::to_string(count - mostListed) + " more errors";
    }
    if (count > 0) {
        throw FileError(path, list);
    }
}

std::string digestOf(std::string_view text) {
    const QByteArrayView bytes(text);
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12).toStdString();
}

} // namespace sightline::model
