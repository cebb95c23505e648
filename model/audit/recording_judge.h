#pragma once

#include "model/audit/played_audit.h"
#include "model/audit/watch.h"
#include "model/film/replayer.h"

#include <atomic>

namespace sightline::model {

/// Audits a recording, which may go on growing. One thread at a time can use it.
class RecordingJudge {
public:
    /// The project must have no errors.
    RecordingJudge(Project project, std::shared_ptr<const Geometry> geometry);

    /// Judges the lines that it has not yet seen, and reports on all. Nothing if it was cancelled.
    std::optional<PlayedAudit> catchUp(std::shared_ptr<const Feed> recording,
                                       const std::atomic<bool>& cancelled = false);

private:
    void judge(const Feed::Line& line);

    Project project_;
    std::shared_ptr<const Geometry> geometry_;
    Replayer replayer_;
    std::optional<Watch> watch_;
    std::optional<dvec3> feetBefore_;
    std::size_t step_ = 0;
    WalkRecord record_;
};

} // namespace sightline::model
