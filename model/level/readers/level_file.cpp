#include "model/level/level_file.h"

#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/level/readers/fbx_reader.h"
#include "model/level/readers/gltf_reader.h"
#include "model/level/readers/obj_reader.h"
#include "model/level/readers/unreadable.h"

#include <QStringDecoder>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <span>

namespace sightline::model {
namespace {

/// No binary level begins with a byte-order mark.
readers::Bytes inUtf8(readers::Bytes content) {
    const auto encoding = QStringConverter::encodingForData(content).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8) {
        return content;
    }
    const QByteArray text = QString(QStringDecoder(encoding).decode(content)).toUtf8();
    return {text.begin(), text.end()};
}

bool isGltf(const std::filesystem::path& path) {
    const std::string extension = readers::extensionOf(path);
    return extension == ".gltf" || extension == ".glb";
}

} // namespace

std::string texturesWarning(const std::vector<std::string>& names, const char* fault) {
    constexpr std::size_t mostNamed = 20;
    if (names.size() == 1) {
        return fmt::format("The texture \"{}\" is {}.", names.front(), fault);
    }
    const std::span named(names.data(), std::min(names.size(), mostNamed));
    return fmt::format("Each of {} textures is {}: \"{}\"{}.", names.size(), fault, fmt::join(named, "\", \""),
                       named.size() < names.size() ? " and more" : "");
}

bool isLevelFile(const std::filesystem::path& path) {
    const std::string extension = readers::extensionOf(path);
    return isGltf(path) || extension == ".obj" || extension == ".fbx";
}

LevelFile readLevelFile(const std::filesystem::path& path, const Progress& progress) {
    if (!isLevelFile(path)) {
        throw FileError(path, "is not a level: its name must end in .gltf, .glb, .obj or .fbx");
    }
    try {
        readers::ProgressMeter meter(progress);
        meter.start(readers::parsingStage);
        readers::Bytes content = inUtf8(readers::readFile(path));
        if (content.empty()) {
            throw FileError(path, "is empty");
        }
        if (QByteArrayView(content).startsWith("version https://git-lfs")) {
            throw FileError(path, "is only Git LFS's pointer to the level; run git lfs pull");
        }
        const std::filesystem::path whole = fullPath(path);
        if (isGltf(path)) {
            return readers::readGltf(whole, std::move(content), meter);
        }
        if (readers::extensionOf(path) == ".obj") {
            return readers::readObj(whole, content, meter);
        }
        return readers::readFbx(whole, std::move(content), meter);
    } catch (const readers::Unreadable& error) {
        throw FileError(path, error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        throw FileError(path, error.what());
    } catch (const std::bad_alloc&) {
        throw FileError(path, "does not fit in memory");
    }
}

} // namespace sightline::model
