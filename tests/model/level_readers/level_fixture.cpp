#include "tests/model/level_readers/level_fixture.h"

#include "model/file_error.h"

#include <fstream>
#include <random>

namespace sightline::model::reader_tests {
namespace {

std::filesystem::path newFolderName() {
    std::random_device random;
    return std::filesystem::temp_directory_path() / ("sightline niveau é " + std::to_string(random()));
}

} // namespace

LevelFixture::LevelFixture() : folder(newFolderName()) {
    std::filesystem::create_directories(folder);
}

LevelFixture::~LevelFixture() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

std::filesystem::path LevelFixture::write(const std::string& name, const std::string& content) const {
    std::filesystem::path path = folder / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << content;
    return path;
}

Points cornersOf(const LevelFile& level) {
    Points corners;
    for (const Part& part : level.parts) {
        for (const std::uint32_t index : part.indices) {
            corners.push_back(part.origin + glm::dvec3(part.positions.at(index)));
        }
    }
    return corners;
}

testing::AssertionResult isNear(const glm::dvec3& actual, const glm::dvec3& expected, double tolerance) {
    if (glm::distance(actual, expected) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "got (" << actual.x << ", " << actual.y << ", " << actual.z << ")";
}

testing::AssertionResult areNear(const Points& actual, const Points& expected, double tolerance) {
    if (actual.size() != expected.size()) {
        return testing::AssertionFailure() << "got " << actual.size() << " points, not " << expected.size();
    }
    for (std::size_t index = 0; index < actual.size(); ++index) {
        testing::AssertionResult result = isNear(actual[index], expected[index], tolerance);
        if (!result) {
            return result << " at point " << index;
        }
    }
    return testing::AssertionSuccess();
}

std::string refusalOf(const std::filesystem::path& path) {
    try {
        readLevelFile(path);
    } catch (const FileError& error) {
        return error.what();
    }
    return "(it was read)";
}

std::string textOf(const Texture& texture) {
    return {texture.bytes.begin(), texture.bytes.end()};
}

} // namespace sightline::model::reader_tests
