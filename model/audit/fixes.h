#pragma once

#include "model/audit/audit.h"

namespace sightline::model {

/// An edit that mends a finding.
struct QuickFix {
    std::string label;
    std::function<void(Project&)> apply; ///< It passes over an object that has gone since.
};

/// Nothing unless the way to mend it is obvious.
std::optional<QuickFix> quickFixFor(const Finding& finding, const Audit& audit);

} // namespace sightline::model
