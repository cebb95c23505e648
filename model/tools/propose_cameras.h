#pragma once

#include "model/audit/mender.h"

namespace sightline::model {

/// Tracking cameras for a zone, which have been through an audit of it.
struct Proposal {
    /// Adds them, under a best-of if there are several, which the zone then asks for. Returns what it asks for.
    std::function<Id(Project&)> add;
    std::size_t cameras = 0;
    std::size_t errors = 0; ///< That the audit still finds with them.
    std::size_t warnings = 0;
};

/// Nothing if no character can reach the zone, or if it was stopped. The project must have no errors.
std::optional<Proposal> proposeCameras(const Project& project, const std::shared_ptr<const Geometry>& geometry, Id zone,
                                       const AuditProgress& progress = {});

} // namespace sightline::model
