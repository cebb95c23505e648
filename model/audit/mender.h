#pragma once

#include "model/audit/played_audit.h"

namespace sightline::model {

/// A change to the rig after which the walks, played again, showed some findings gone and nothing new.
struct Mend {
    QuickFix fix;
    std::vector<Finding> findings;
    Evidence evidence; ///< Of the first.
    Rig before;
    Rig after;
};

struct Mending {
    std::vector<Mend> mends;             ///< Each was tried on top of those before it.
    PlayedAudit result;                  ///< Of the project with them all.
    std::vector<std::string> nearMisses; ///< Of changes that were not kept because they brought something new.
};

struct MendOptions {
    /// By default, all but what is accepted, what was meant, and what needs a cue that the game may never raise there.
    std::function<bool(const Finding&)> isWanted{};
    bool allowsWarnings = false; ///< New ones.
};

/// Searches for the smallest changes that mend what an audit found. If it is stopped, it gives those found so far.
Mending mend(PlayedAudit played, const MendOptions& options = {}, const AuditProgress& progress = {});

} // namespace sightline::model
