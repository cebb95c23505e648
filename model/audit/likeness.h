#pragma once

#include "math/box_tree.h"
#include "model/audit/finding.h"

namespace sightline::model {

/// Tells whether what a later audit saw is one of some earlier findings again.
class Likeness {
public:
    /// The findings are of an audit of `project`. Both must outlive it.
    Likeness(std::span<const Finding> findings, const Project& project);

    /// Null if it is none of them. Otherwise the gravest that it is.
    const Finding* of(const Sighting& sighting) const;

private:
    bool isSameCulprit(const Fault& earlier, const Fault& later) const;

    const Project& project_;
    std::vector<std::pair<const Finding*, const Sighting*>> sightings_;
    core::BoxTree tree_;
};

/// Those of the earlier findings that a later report has nothing of.
std::vector<Finding> findingsGone(const std::vector<Finding>& earlier, const Project& project,
                                  const std::vector<Finding>& later);

} // namespace sightline::model
