#include "model/formats/files.h"
#include "model/base/disk.h"
#include "model/base/system.h"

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
bool succeedsWithin(std::chrono::milliseconds patience, const std::function<bool()>& attempt) {
    const QDeadlineTimer deadline(patience);
    while (!attempt()) {
        if (!doReadersHoldFiles() || deadline.hasExpired()) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return true;
}

/// False if the new file was written, but a reader may be holding the old one in its place.
bool replaceFile(const std::filesystem::path& path, std::string_view text) {
    QSaveFile file(QString::fromStdString(path.string()));
    const QByteArray bytes = QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size()));
    // Without the flush, Qt 6.4 commits a small file that a full disk has cut short.
    errno = 0;
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit()) {
        return true;
    }
    // Qt's own account of a failed flush is "Unknown error".
    const int cause = errno;
    if (file.error() == QFileDevice::RenameError && doReadersHoldFiles()) {
        return false;
    }
    const bool isFull = cause == ENOSPC;
    const bool isFailedWrite = cause != 0 && file.isOpen();
    const std::string reason = isFull || isFailedWrite ? causeOfFailedWrite(cause) : file.errorString().toStdString();
    throw FileError(path, "cannot be written: " + reason);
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

void writeAtomically(const std::filesystem::path& path, std::string_view text, std::chrono::milliseconds patience) {
    if (!succeedsWithin(patience, [&] { return replaceFile(path, text); })) {
        throw FileError(path, "cannot be replaced while another program has it open. It is as it was");
    }
}

void removeFile(const std::filesystem::path& path) {
    succeedsWithin(patienceWithAGame, [&] { return QFile(path).remove() || !isOnDisk(path); });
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
