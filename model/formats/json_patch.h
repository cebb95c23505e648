#pragma once

#include "model/formats/json_writer.h"

namespace sightline::model {

/// Rewrites sound JSON text where `after` differs from `before`, and leaves every other byte as it is, unknown keys
/// included. `before` is how the text was understood. Objects in lists are matched by `idKey` where they have one.
std::string patchJson(const std::string& text, const Json& before, const Json& after);

} // namespace sightline::model
