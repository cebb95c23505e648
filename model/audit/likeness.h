#pragma once

#include "math/box_tree.h"
#include "model/audit/finding.h"

#include <map>

namespace sightline::model {

/// Tells whether what a later audit saw is one of some earlier findings again.
class Likeness {
public:
    /// The findings are of an audit of `project`. Both must outlive it.
    Likeness(std::span<const Finding> findings, const Project& project);

    /// Null if it is none of them. Otherwise the gravest that it is.
    const Finding* of(const Sighting& sighting) const;

    void forEachMatch(const Sighting& sighting, const std::function<void(const Finding&)>& visit) const;

private:
    /// A rule, and one name or two in order.
    using Blamed = std::tuple<const Rule*, std::string, std::string>;

    bool isAdded(const Fault& later) const;

    const Project& project_;
    /// What is wrong with an object, or with a change of shot, is the same wherever that has been moved to.
    std::map<Blamed, std::set<const Finding*>> placeless_;
    std::vector<std::pair<const Finding*, const Sighting*>> sightings_;
    core::BoxTree tree_;
};

/// Those of the earlier findings that a later report has nothing of.
std::vector<Finding> findingsGone(const std::vector<Finding>& earlier, const Project& project,
                                  const std::vector<Finding>& later);

} // namespace sightline::model
