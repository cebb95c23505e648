#pragma once

#include "model/audit/testbed.h"

namespace sightline::model {

/// Which walks the difference between two projects could change the outcome of.
class EditReach {
public:
    EditReach(const Testbed& before, const Testbed& after);

    /// The record is of the walk before the edit.
    bool touches(const WalkRecord& record) const;

private:
    /// What a shot depends on.
    struct Needs {
        bool isChanged = false;
        Bounds cameras; ///< A best-of looks through those that are not live too.
        std::set<std::string> shots;
    };

    void compareBlockout(const Project& before, const Project& after);
    void compareRigs(const Project& before, const Project& after);
    const Needs& needsOfShot(const std::string& name) const;

    const Project& before_;
    bool isEverything_ = false;
    std::set<Id> changed_;
    std::vector<Bounds> zones_;
    std::vector<Bounds> solids_;
    std::vector<std::pair<std::string, std::string>> blends_;
    mutable std::map<std::string, Needs> needs_;
};

} // namespace sightline::model
