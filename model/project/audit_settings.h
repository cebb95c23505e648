#pragma once

#include "model/base/geometry.h"
#include "rig/problems.h"

namespace sightline::model {

/// The screens that a game is played on.
struct AuditSettings {
    core::Names shapes{"16:9", "4:3", "21:9"};
    double slowestRate = 30;
    double fastestRate = 120;

    bool operator==(const AuditSettings&) const = default;
};

/// Width over height, of "16:9", "16x9", "16/9" or "1.78". Nothing for other text, or for a shape that no screen has.
std::optional<double> aspectOf(const std::string& shape);

void checkAuditSettings(const AuditSettings& settings, const std::string& path, core::Problems& problems);
const core::Table& tableOf(const AuditSettings*);

} // namespace sightline::model
