#pragma once

#include "model/audit/audit.h"

namespace sightline::model {

enum class AuditStage : std::uint8_t { Surveying, Playing, Mending };

/// Hears the square metres found so far in a survey, and otherwise a share from 0 to 1. It returns false to stop.
using AuditProgress = std::function<bool(AuditStage, double)>;

/// Such as "Playing: 40%".
std::string progressText(AuditStage stage, double amount);

/// An audit with what each of its walks saw, so that the next need play only those that an edit can affect.
struct PlayedAudit {
    std::shared_ptr<const Audit> audit;
    std::vector<std::shared_ptr<const WalkRecord>> records;
    std::size_t playedAnew = 0;
    Observations seen;
    Report report;

    /// Adds up the records, and reports on them.
    void conclude();
};

/// Its report is the same with or without `earlier`. Nothing if it was stopped. The project must have no errors.
std::optional<PlayedAudit> playAudit(const Project& project, const std::shared_ptr<const Geometry>& geometry,
                                     const AuditOptions& options = {}, const PlayedAudit* earlier = nullptr,
                                     const AuditProgress& progress = {});

/// Whether an audit of the one would find what one of the other does, in the same geometry.
bool auditsAlike(const Project& a, const Project& b);

} // namespace sightline::model
