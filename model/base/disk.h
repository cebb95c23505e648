#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace sightline::model {

// Every question to the disk comes here, and is put through Qt. On Windows, the standard library stops at 260 letters,
// and takes a network share for a folder on the current drive.

bool isOnDisk(const std::filesystem::path& path);
bool isFile(const std::filesystem::path& path);
bool isFolder(const std::filesystem::path& path);

/// False if either is missing.
bool areSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

/// Changes whenever a file is written. A missing one's is all zero.
struct FileStamp {
    std::int64_t milliseconds = 0;
    std::int64_t bytes = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const std::filesystem::path& path);

/// In order of their names. A missing folder has none.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

/// With any that lead to it. Throws `FileError`.
void makeFolder(const std::filesystem::path& folder);

/// From the working folder. Each ".." stays, since a link may come before it.
std::filesystem::path fullPath(const std::filesystem::path& path);

/// With no "." or "..", by its text alone.
std::filesystem::path tidyPath(const std::filesystem::path& path);

/// Full, and with every link followed as far as the path exists.
std::filesystem::path realPath(const std::filesystem::path& path);

/// `name` within `folder`, or `name` alone if it is a full path.
std::filesystem::path pathWithin(const std::filesystem::path& folder, const std::filesystem::path& name);

/// The way from a folder to a file, through the links that the file was named by wherever that leads there. To another
/// drive there is none, so that gives the full path.
std::string pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

} // namespace sightline::model
