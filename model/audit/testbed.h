#pragma once

#include "model/audit/observations.h"
#include "model/audit/walk.h"
#include "model/formats/feed.h"

namespace sightline::model {

/// A feed that shows a finding.
struct Evidence {
    std::shared_ptr<const Feed> feed;
    double time = 0; ///< When in it the fault is seen.
};

class Walker;

/// A project's exported rig in its level, on which walks are judged. Any number of threads can use it.
class Testbed {
public:
    /// The project must have no errors.
    Testbed(Project project, std::shared_ptr<const Geometry> geometry, std::shared_ptr<const Territory> territory);

    /// What it sees on another screen is looked for on the main one too, so that each sighting says where it shows.
    WalkRecord play(const Walk& walk) const;

    /// Plays the walk again, and records it.
    Evidence evidence(const Walk& walk, const Sighting& sighting) const;
    /// For a fault that was found without playing.
    Evidence standBy(const Sighting& sighting) const;

    const Project& project() const {
        return project_;
    }

    const Rig& rig() const {
        return rig_;
    }

    const std::shared_ptr<const Geometry>& geometry() const {
        return geometry_;
    }

    const std::shared_ptr<const Territory>& territory() const {
        return territory_;
    }

private:
    WalkRecord playOn(const Screen& screen, const Walk& walk,
                      const std::function<void(const Walker&)>& stepped = {}) const;

    Project project_;
    std::shared_ptr<const Geometry> geometry_;
    std::shared_ptr<const Territory> territory_;
    Rig rig_;
    Eyes eyes_;
};

} // namespace sightline::model
