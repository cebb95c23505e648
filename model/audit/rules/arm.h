#pragma once

#include "model/audit/rules/rules.h"

namespace sightline::model {

/// The length of an orbit's arm. Nothing where a cut, a blend or the player's zoom has a say in it.
std::optional<double> freeArmOf(const Glimpse& now);

/// A simulated player is rougher with the camera than any level could be made safe from. These two tell what such a one
/// has brought about, which is no finding. They never hold for a real player.

/// It has turned the camera into a plain wall, or the floor.
bool isForcedOnPurpose(const Glimpse& now);
/// It is turning the view hard, or holds it down at the floor.
bool isThrownOnPurpose(const Glimpse& now);

} // namespace sightline::model
