#pragma once

#include "model/audit/audit.h"

namespace sightline::model {

/// What might mend a finding, the smallest change first. None has been tried.
Fixes fixesFor(const Finding& finding, const Audit& audit);

/// Several as one.
QuickFix inTurn(const Fixes& steps);

/// The rest are what several rules' fixes share.

/// A shot or a waiting camera. Nothing if there is neither.
Id cameraNamed(const Project& project, const std::string& name);
/// Such as "Move It 2.0 m Left", as the camera sees it.
std::string moveLabel(const Viewpoint& from, const dvec3& to);

/// Changes the shot of this name. An included one is overridden, because it cannot be edited.
QuickFix editShot(std::string label, const std::string& name, const std::function<void(core::Shot&)>& change);
QuickFix editZone(std::string label, const std::string& name, const std::function<void(core::Zone&)>& change);

/// Both ways between the two shots, with no fade in its way. Within a best-of, it is that shot's own.
QuickFix setBlend(const Finding& finding, const Project& audited, const std::string& label, core::BlendStyle style,
                  double seconds);
Fixes makeItACut(const Finding& finding, const Audit& audit);

/// To the nearest places with room round them and a view of something.
Fixes moveCamera(const Finding& finding, const Audit& audit);

/// For an orbit that the level pushes about: a clear volume over the clutter to blame, or another span for its zone.
Fixes calmOrbit(const Finding& finding, const Audit& audit);

} // namespace sightline::model
