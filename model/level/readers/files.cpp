#include "model/level/readers/files.h"

#include "model/level/readers/unreadable.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <QString>
#include <system_error>

namespace sightline::model::readers {
namespace {

namespace fs = std::filesystem;

/// Windows ignores letter case, and macOS how an accent is composed, so names from there often differ in those.
QString folded(const fs::path& name) {
    return QString::fromStdString(name.string()).normalized(QString::NormalizationForm_C).toCaseFolded();
}

fs::path childInAnyCase(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    if (!fs::exists(folder / name, ignored)) {
        const QString wanted = folded(name);
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
            if (folded(entry.path().filename()) == wanted) {
                return entry.path();
            }
        }
    }
    return folder / name;
}

bool hasDriveLetter(const std::string& name) {
    return name.find(":/") == 1;
}

fs::path pathInAnyCase(fs::path path, const fs::path& name) {
    for (const fs::path& step : name) {
        path = childInAnyCase(path, step);
    }
    return path;
}

/// The file itself if it is there, or else the longest ending of its name that is.
fs::path byItsEnding(const fs::path& folder, const std::string& name) {
    std::error_code ignored;
    fs::path found = pathInAnyCase(folder, name);
    for (auto slash = name.find('/'); !fs::is_regular_file(found, ignored); slash = name.find('/', slash + 1)) {
        if (slash == std::string::npos) {
            return folder / name;
        }
        found = pathInAnyCase(folder, name.substr(slash + 1));
    }
    return found;
}

} // namespace

std::string extensionOf(const fs::path& path) {
    return folded(path.extension()).toStdString();
}

Bytes readFile(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        throw Unreadable("cannot be opened: {}", error.message());
    }
    constexpr std::uintmax_t mostGigabytes = 4;
    if (size > mostGigabytes << 30U) {
        throw Unreadable("it is over the limit of {} GB", mostGigabytes);
    }
    Bytes bytes(size);
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        throw Unreadable("cannot be read: {}", std::generic_category().message(errno));
    }
    return bytes;
}

fs::path findFile(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return hasDriveLetter(name) ? byItsEnding(folder, name) : pathInAnyCase(folder, name);
}

std::optional<Bytes> readReferencedFile(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const bool leavesTheFolder = name.starts_with('/') || name.starts_with("../");
    const fs::path path = leavesTheFolder ? byItsEnding(folder, name) : findFile(folder, name);
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored) && std::ifstream(path).is_open()) {
        return readFile(path);
    }
    return std::nullopt;
}

} // namespace sightline::model::readers
