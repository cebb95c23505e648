#pragma once

#include <filesystem>
#include <string_view>

namespace sightline::test {

/// Reads a file as a "rig", "project", "feed" or "take", and runs what loads through a director. Returns whether it
/// loaded. Throws `std::logic_error` if a promise is broken, as by a frame that is not finite.
bool readAndRun(std::string_view reader, const std::filesystem::path& file);

} // namespace sightline::test
