#pragma once

#include "rig/fields.h"
#include "rig/problems.h"

#include <nlohmann/json_fwd.hpp>

#include <string_view>

/// Settings from JSON.
namespace sightline::core {

using Json = nlohmann::ordered_json;

inline constexpr int formatVersion = 1;
inline constexpr const char* rigFormat = "sightline-rig";

inline constexpr std::size_t mostJsonBytes = std::size_t{64} << 20U;
inline constexpr std::size_t mostJsonDepth = 64;
inline constexpr std::size_t mostJsonKeys = 1000; ///< In one object.
inline constexpr std::size_t mostListItems = 100000;
inline constexpr std::size_t mostJsonValues = 8000000;
inline constexpr std::size_t mostJsonContainers = 2000000; ///< Objects and lists.

/// Returns false, with an error that gives the line, if the text is not sound JSON within the limits.
bool parseJson(std::string_view text, Json& json, Problems& problems);

/// Checks `format` and `version` and removes them. Returns false if the rest must not be read.
bool takeHeader(Json& json, const char* format, Problems& problems);

/// Sets the fields whose keys `json` has. A value of the wrong type is an error, and an unknown key a warning.
void readFields(const Json& json, Object into, const std::string& path, Problems& problems);

} // namespace sightline::core
