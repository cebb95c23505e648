#pragma once

#include "rig/settings.h"

namespace sightline::core {

/// The orbit shot of a rig that lists none.
inline constexpr const char* implicitShotName = "follow";

/// The tags that the rig lists, followed by those that its settings rely on.
Names reliedTags(const RigSettings& rig);

/// Spells out what a rig may leave unsaid: a shot, the default shot, each orbit's span, and the tags.
RigSettings completeRig(RigSettings rig);

} // namespace sightline::core
