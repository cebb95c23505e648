#pragma once

#include <sightline/director.h>

namespace sightline::core {

/// Why the input cannot be used, or null.
const char* inputFault(const Input& input);

bool isFinite(const View& view);

} // namespace sightline::core
