#pragma once

#include "model/formats/feed.h"

namespace sightline::model {

/// Warns of the names in a feed that a rig passes over. A game has flags of its own, so those count only if they are
/// nearly one of the rig's.
core::Problems unknownNames(const Feed& feed, const Rig& rig);

} // namespace sightline::model
