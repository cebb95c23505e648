#include "model/base/system.h"

#include <QFile>
#include <cerrno>
#include <csignal>
#include <fcntl.h>

namespace sightline::model {

// Linux needs none of these.
void openStandardStreams() {}
void leaveConsole() {}
void crashQuietly() {}

bool doReadersHoldFiles() {
    return false;
}

std::filesystem::path programPath() {
    return "/proc/self/exe";
}

/// Linux grants no lease on such a file.
bool isOpenForWriting(const std::filesystem::path& path) {
    QFile file(path);
    // A writer that comes during the lease is announced by a signal, and the usual one would end the program.
    return file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_SETSIG, SIGURG) == 0 &&
           fcntl(file.handle(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

} // namespace sightline::model
