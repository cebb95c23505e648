#include "model/level/readers/assimp_files.h"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <array>
#include <span>

namespace sightline::model::readers {
namespace {

void dropByteOrderMark(Bytes& content) {
    constexpr std::array<std::uint8_t, 3> mark{0xEF, 0xBB, 0xBF};
    if (content.size() >= mark.size() && std::ranges::equal(std::span(content).first(mark.size()), mark)) {
        content.erase(content.begin(), content.begin() + mark.size());
    }
}

/// Assimp skips a line that is indented, and so silently loses vertices.
Bytes withoutIndents(const Bytes& text) {
    Bytes result;
    result.reserve(text.size() + 1);
    bool inIndent = true;
    bool lineContinues = false;
    for (const std::uint8_t letter : text) {
        if (inIndent && (letter == ' ' || letter == '\t')) {
            continue;
        }
        result.push_back(letter);
        if (letter == '\n' || letter == '\r') {
            // After a backslash, the next line's blanks may be all that separates two numbers.
            inIndent = !lineContinues;
        } else {
            inIndent = false;
            lineContinues = letter == '\\';
        }
    }
    // Assimp looks for the end of a continued line without minding the end of the file.
    result.push_back('\n');
    return result;
}

} // namespace

AssimpFiles::AssimpFiles(const std::filesystem::path& level, Bytes content)
    : folder_(level.parent_path()), levelName_(level.filename().string()) {
    dropByteOrderMark(content);
    contents_[levelName_] = extensionOf(level) == ".obj" ? withoutIndents(content) : std::move(content);
}

bool AssimpFiles::Exists(const char* name) const {
    return contents_.contains(name);
}

char AssimpFiles::getOsSeparator() const {
    return '/';
}

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* /*mode*/) {
    if (!contents_.contains(name)) {
        std::optional<Bytes> content = readReferencedFile(folder_, name);
        if (!content) {
            firstMissing_ = firstMissing_.value_or(name);
            return nullptr;
        }
        dropByteOrderMark(*content);
        contents_[name] = withoutIndents(*content);
    }
    const Bytes& content = contents_.at(name);
    return new Assimp::MemoryIOStream(content.data(), content.size());
}

void AssimpFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace sightline::model::readers
