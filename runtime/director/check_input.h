#pragma once

#include <sightline/input.h>

namespace sightline::core {

/// Why the input cannot be used, or null.
const char* inputFault(const Input& input);

} // namespace sightline::core
