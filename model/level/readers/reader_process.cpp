#include "model/level/reader_process.h"

#include "model/base/file_error.h"
#include "model/level/readers/level_archive.h"

#include <QProcess>
#include <QScopeGuard>

#include <iostream>

namespace sightline::model {
namespace {

constexpr std::string_view readerCall = "--read-level";

/// The reader's output is any number of progress reports, and then a level or a message, each after its letter.
constexpr char progressLetter = 'p';
constexpr char levelLetter = 'l';
constexpr char faultLetter = 'f';

QString ownProgram;

[[noreturn]] void serve(const std::filesystem::path& path) {
    crashQuietly();
    std::ios::sync_with_stdio(false);
    const auto report = [](double share) {
        return static_cast<bool>(std::cout << progressLetter << share << '\n' << std::flush);
    };
    try {
        const LevelFile level = readLevelFile(path, report);
        readers::writeArchive(std::cout << levelLetter, level);
    } catch (const FileError& error) {
        std::cout << faultLetter << error.cause();
    }
    std::_Exit(std::cout.flush() ? 0 : 1);
}

/// A process's output as a stream, which waits for more while `goesOn` says so.
class Output : public std::streambuf {
public:
    Output(QProcess& process, std::function<bool()> goesOn) : process_(process), goesOn_(std::move(goesOn)) {}

protected:
    int_type underflow() override {
        constexpr int patienceMilliseconds = 100;
        while (process_.bytesAvailable() == 0 && process_.state() != QProcess::NotRunning && goesOn_()) {
            process_.waitForReadyRead(patienceMilliseconds);
        }
        piece_ = process_.readAll();
        setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
        return piece_.isEmpty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
    }

private:
    QProcess& process_;
    std::function<bool()> goesOn_;
    QByteArray piece_;
};

/// Nothing if the output ends too soon.
std::optional<LevelFile> receive(std::istream& output, const std::filesystem::path& path, double& share) {
    int letter = output.get();
    for (; letter == progressLetter; letter = output.get()) {
        output >> share;
        output.ignore();
    }
    if (letter == faultLetter) {
        throw FileError(path, std::string(std::istreambuf_iterator<char>(output), {}));
    }
    try {
        return letter == levelLetter ? std::optional(readers::readArchive(output)) : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

} // namespace

void readLevelsApart(int argc, char** argv, const std::filesystem::path& program) {
    if (argc == 3 && argv[1] == readerCall) {
        serve(argv[2]);
    }
    ownProgram = QString::fromStdString(program.string());
}

LevelFile readLevelSafely(const std::filesystem::path& path, const Progress& progress) {
    if (ownProgram.isEmpty()) {
        return readLevelFile(path, progress);
    }
    QProcess reader;
    reader.setStandardErrorFile(QProcess::nullDevice());
    reader.start(ownProgram,
                 {QLatin1String(readerCall.data(), readerCall.size()), QString::fromStdString(path.string())},
                 QIODevice::ReadOnly);
    if (!reader.waitForStarted(-1)) {
        throw FileError(path,
                        "cannot be read, because the reader did not start: " + reader.errorString().toStdString());
    }
    const auto stopReader = qScopeGuard([&] {
        reader.kill();
        reader.waitForFinished(-1);
    });
    double share = 0;
    bool cancelled = false;
    Output output(reader, [&] {
        cancelled = cancelled || (progress && !progress(share));
        return !cancelled;
    });
    std::istream stream(&output);
    stream.imbue(std::locale::classic());
    std::optional<LevelFile> level = receive(stream, path, share);
    if (cancelled) {
        throw Cancelled();
    }
    if (!level) {
        throw FileError(path, "its reader crashed; the file is damaged, or does not fit in memory");
    }
    return std::move(*level);
}

} // namespace sightline::model
