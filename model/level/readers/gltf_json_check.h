#pragma once

#include <nlohmann/json_fwd.hpp>

namespace sightline::model::readers {

/// Refuses what tinygltf would silently misread, such as a negative offset or an extension that we lack.
/// Drops what a level has no use for, so that a fault there does no harm.
void checkAndPruneGltf(nlohmann::json& document);

} // namespace sightline::model::readers
