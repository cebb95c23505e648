#pragma once

#include "model/audit/finding.h"

namespace sightline::model {

struct Report {
    double reachableArea = 0;
    double coverage = 0;
    bool isSurveyed = true; ///< If not, `coverage` is a share of the level's whole plan.
    bool isOfRecording = false;
    double simulatedSeconds = 0;
    std::size_t stuck = 0;
    std::vector<std::string> notes;   ///< Why it did not finish. Empty if it did.
    std::vector<std::string> untried; ///< What even a finished one leaves out, of all that this project has.
    core::Names unreachedZones;       ///< Of an audit that is not complete.
    std::vector<Finding> findings;

    bool isComplete() const {
        return notes.empty();
    }

    /// Such as "2 errors, 5 warnings, 1 accepted".
    std::string tally() const;
    /// How much was tried, in a sentence.
    std::string extent() const;
};

/// Such as "1 zone" or "2 zones".
std::string counted(std::size_t count, const char* thing);

} // namespace sightline::model
