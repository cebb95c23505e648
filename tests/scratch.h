#pragma once

#include "model/base/file_error.h"
#include "model/base/geometry.h"

#include <QDir>
#include <gmock/gmock.h>

#include <fstream>
#include <random>
#include <sstream>

/// What the tests of the model and the programs share.
namespace sightline {

inline std::string contentOf(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

inline QString textOf(const std::filesystem::path& path) {
    return QString::fromStdString(path.generic_string());
}

/// A folder for one test, with an accent and a space in its name.
class Scratch {
public:
    Scratch() {
        std::filesystem::create_directories(folder);
    }

    ~Scratch() {
        QDir(folder).removeRecursively();
    }

    std::filesystem::path write(const std::string& name, const std::string& content) const {
        std::filesystem::create_directories((folder / name).parent_path());
        std::ofstream(folder / name, std::ios::binary) << content;
        return folder / name;
    }

    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("sightline café " + std::to_string(std::random_device()()));
};

/// The message of the `FileError` that `act` throws, or empty.
inline std::string refusal(const std::function<void()>& act) {
    try {
        act();
    } catch (const model::FileError& error) {
        return error.what();
    }
    return {};
}

inline testing::AssertionResult isNear(const glm::dvec3& actual, const glm::dvec3& expected, double tolerance = 2e-3) {
    return testing::AssertionResult(glm::distance(actual, expected) <= tolerance)
           << "it is " << actual.x << ", " << actual.y << ", " << actual.z;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    EXPECT_THAT(text, testing::HasSubstr(from));
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline const std::filesystem::path samplePath = SIGHTLINE_SOURCE "/tests/courtyard.sightline";

/// A floor 40 units square at height 2, inside walls 5 high.
inline const std::string walledYard = "v -20 2 -20\nv -20 2 20\nv 20 2 20\nv 20 2 -20\n"
                                      "v -20 7 -20\nv -20 7 20\nv 20 7 20\nv 20 7 -20\n"
                                      "f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n";

} // namespace sightline
