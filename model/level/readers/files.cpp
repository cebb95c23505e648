#include "model/level/readers/files.h"

#include "model/level/readers/unreadable.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <locale>
#include <system_error>

namespace sightline::model::readers {
namespace {

namespace fs = std::filesystem;

std::string lowerCase(std::string text) {
    for (char& letter : text) {
        letter = std::tolower(letter, std::locale::classic());
    }
    return text;
}

/// Windows ignores letter case, so the names in levels made there often have it wrong.
fs::path childInAnyCase(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    if (!fs::exists(folder / name, ignored)) {
        const std::string wanted = lowerCase(name.string());
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
            if (lowerCase(entry.path().filename().string()) == wanted) {
                return entry.path();
            }
        }
    }
    return folder / name;
}

bool leavesTheFolder(const std::string& name) {
    const bool hasDriveLetter = name.find(':') == 1;
    return hasDriveLetter || name.starts_with('/') || name.starts_with("../");
}

/// The name itself and, if it points into the artist's own disk, each shorter ending of it.
std::vector<fs::path> placesToLook(const std::string& name) {
    std::vector<fs::path> places{name};
    if (leavesTheFolder(name)) {
        for (auto slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
            places.emplace_back(name.substr(slash + 1));
        }
    }
    return places;
}

} // namespace

std::string extensionOf(const fs::path& path) {
    return lowerCase(path.extension().string());
}

Bytes readFile(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        throw Unreadable("cannot be opened: {}", error.message());
    }
    Bytes bytes(size);
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        throw Unreadable("cannot be read: {}", std::generic_category().message(errno));
    }
    return bytes;
}

std::optional<Bytes> readReferencedFile(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    for (const fs::path& place : placesToLook(name)) {
        fs::path path = folder;
        for (const fs::path& step : place) {
            path = childInAnyCase(path, step);
        }
        std::error_code ignored;
        if (fs::is_regular_file(path, ignored) && std::ifstream(path).is_open()) {
            return readFile(path);
        }
    }
    return std::nullopt;
}

} // namespace sightline::model::readers
