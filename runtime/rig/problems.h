#pragma once

#include <sightline/rig.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sightline::core {

using Problems = std::vector<Problem>;

void addError(Problems& problems, std::string place, std::string message);
void addWarning(Problems& problems, std::string place, std::string message);
bool isError(const Problem& problem);
bool hasErrors(const Problems& problems);

/// The text in double quotes, cut short if it is very long.
std::string inQuotes(std::string_view text);

/// The shortest text that reads back as this number, in any locale.
std::string numberText(double number);

/// The text with A to Z in lower case.
std::string lowerCase(std::string_view text);

/// `; did you mean "x"?` for the known name nearest to `name`, or nothing if none is near.
std::string suggestion(std::string_view name, std::span<const std::string> known);

} // namespace sightline::core
