#pragma once

#include "model/audit/report.h"
#include "model/audit/testbed.h"

namespace sightline::model {

struct AuditOptions {
    std::uint64_t seed = 1;
    /// The most play to plan. It is simulated time, so that a report is the same on any machine.
    std::optional<double> seconds{};
    std::optional<Bounds> within{}; ///< Only walks that meet it are made.
    unsigned threads = 0;           ///< With 0, there is one for each core.
};

/// One of `count` equal shares of an audit's walks, numbered from 1.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
};

/// A search of one project for camera faults. It never changes, and any number of threads can use it.
class Audit {
public:
    /// Plans the walks over a territory that was surveyed for this project. The project must have no errors.
    Audit(Project project, std::shared_ptr<const Geometry> geometry, std::shared_ptr<const Territory> territory,
          const AuditOptions& options = {});
    /// It walks nowhere, and reports on what was seen in a recording.
    Audit(const Project& project, std::shared_ptr<const Geometry> geometry, std::shared_ptr<const Feed> recording,
          std::vector<std::string> untried);

    /// Plays these of its walks, and gives their records in that order. `progress` is called by one thread at a time,
    /// and stops the rest if it returns false. Their records are then null.
    std::vector<std::shared_ptr<const WalkRecord>> play(const std::vector<std::size_t>& walks,
                                                        const Progress& progress = {}) const;
    /// Likewise for a shard's, added up.
    Observations run(const Shard& shard = {}, const Progress& progress = {}) const;

    /// `accepted` may be newer than the project that was audited.
    Report report(const Observations& seen, const std::vector<Acceptance>& accepted) const;
    Evidence evidence(const Finding& finding) const;

    /// Equal for audits that would play the same walks with the same rig.
    std::string fingerprint() const;

    const Testbed& testbed() const {
        return testbed_;
    }

    const Project& project() const {
        return testbed_.project();
    }

    const Geometry& geometry() const {
        return *testbed_.geometry();
    }

    const Territory& territory() const {
        return *testbed_.territory();
    }

    const AuditOptions& options() const {
        return options_;
    }

    const std::vector<Walk>& walks() const {
        return walks_;
    }

    /// Null unless it is of one.
    const std::shared_ptr<const Feed>& recording() const {
        return recording_;
    }

private:
    void keepToBudget();
    void noteExtent(Report& report, const Observations& seen) const;

    Testbed testbed_;
    AuditOptions options_;
    std::shared_ptr<const Feed> recording_;
    std::vector<Walk> walks_;
    std::vector<std::string> untried_;
    std::string shortfall_;           ///< What the budget left out.
    std::vector<Sighting> inspected_; ///< What was found without playing.
};

/// What the walks with these numbers saw between them.
Observations addUp(const std::vector<std::size_t>& walks,
                   const std::vector<std::shared_ptr<const WalkRecord>>& records);

} // namespace sightline::model
