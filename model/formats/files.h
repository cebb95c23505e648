#pragma once

#include "model/base/file_error.h"
#include "rig/problems.h"

#include <chrono>
#include <cstdint>

namespace sightline::model {

/// A text file as UTF-8, with any byte-order mark kept. Throws `FileError`.
std::string readText(const std::filesystem::path& path, std::uintmax_t mostBytes);

/// A game reads its file in a moment, and one that holds it must not stall the editor.
inline constexpr std::chrono::milliseconds patienceWithAGame(100);

/// Replaces the file whole or not at all, waiting so long for any program that holds it. Throws `FileError`.
void writeAtomically(const std::filesystem::path& path, std::string_view text,
                     std::chrono::milliseconds patience = std::chrono::seconds(3));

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
