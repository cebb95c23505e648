#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace sightline::model {

/// A file could not be read or written. `what()` names the file, the place where there is one, and the cause.
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& file, const std::string& cause)
        : std::runtime_error(file.string() + ": " + cause) {}
};

} // namespace sightline::model
