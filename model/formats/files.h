#pragma once

#include "model/base/file_error.h"
#include "rig/problems.h"

#include <cstdint>

namespace sightline::model {

/// A text file as UTF-8, with any byte-order mark kept. Throws `FileError`.
std::string readText(const std::filesystem::path& path, std::uintmax_t mostBytes);

/// Replaces the file whole or not at all. Throws `FileError`.
void writeAtomically(const std::filesystem::path& path, std::string_view text);

/// An `errno` in plain words.
std::string causeOfFailedWrite(int error);

/// Leaves it if it cannot be removed.
void removeFile(const std::filesystem::path& path);

/// "place: message", or the message alone.
std::string describe(const Problem& problem);

/// Throws a `FileError` that lists the errors, if there are any.
void throwErrors(const std::filesystem::path& path, const core::Problems& problems);

/// Twelve hexadecimal digits that tell a text from others.
std::string digestOf(std::string_view text);

} // namespace sightline::model
