#include "model/base/disk.h"
#include "model/base/system.h"

#include <QByteArray>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace sightline::model {
namespace {

UINT usersCodePage = 0;

// MinGW frees a std::thread's variables before it destroys them, and Qt keeps one for its compiled patterns.
const bool arePatternsInterpreted = qputenv("QT_ENABLE_REGEXP_JIT", "0");

/// The form in which Windows takes a path of any length.
std::wstring unlimitedPath(const std::filesystem::path& path) {
    const std::wstring full = tidyPath(fullPath(path)).make_preferred().wstring();
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

} // namespace

void openStandardStreams() {
    // The editor has no console of its own, and borrows that of the prompt at which it was typed.
    const bool isBorrowed = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdout, stderr}) {
        if (isBorrowed && _get_osfhandle(_fileno(stream)) < 0) {
            std::freopen("CONOUT$", "w", stream);
        }
        _setmode(_fileno(stream), _O_BINARY);
    }
    usersCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(leaveConsole);
}

void leaveConsole() {
    std::fflush(nullptr);
    SetConsoleOutputCP(usersCodePage);
    FreeConsole();
}

bool doReadersHoldFiles() {
    return true;
}

void crashQuietly() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

std::filesystem::path programPath() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, 0);
    path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
    return path;
}

/// Such a file cannot be opened by one who will not share it with writers.
bool isOpenForWriting(const std::filesystem::path& path) {
    HANDLE file = CreateFileW(unlimitedPath(path).c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

} // namespace sightline::model
