#pragma once

#include "model/level/readers/files.h"

namespace sightline::model::readers {

/// The bytes in a data URI, or in the file that a URI names. Nothing if there are none to be had.
std::optional<Bytes> readUri(const std::filesystem::path& folder, const std::string& uri);

/// The file that a URI names, as a person would write it, or `otherwise` if it names none.
std::string fileNameOfUri(const std::string& uri, const std::string& otherwise);

} // namespace sightline::model::readers
