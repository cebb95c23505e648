#pragma once

#include "model/audit/fixes.h"

namespace sightline::model {

/// What might bring the subject back into a shot's picture.
Fixes frameSubject(const Finding& finding, const Audit& audit);
Fixes seeRoundLevel(const Finding& finding, const Audit& audit);
Fixes seeFarther(const Finding& finding, const Audit& audit);

} // namespace sightline::model
