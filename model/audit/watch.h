#pragma once

#include "model/audit/observations.h"

namespace sightline::model {

/// Puts one stretch of play, in which the subject is never put down anew, under the eyes of every rule.
class Watch {
public:
    enum class Of : std::uint8_t { Walk, Recording };

    /// One update. Positions are the level's.
    struct Update {
        const Input& input;
        const Director& director;
        const Frame& frame;
        const CharacterPose& subject;
        const Build& build;
        const World& world; ///< With lifts where they now are.
        std::size_t step;
    };

    Watch(const Project& project, Eyes eyes, Of of);

    void judge(const Update& update, WalkRecord& into);

    /// Whether something has begun that would be a fault if the player stood still.
    bool isSuspicious() const {
        return isSuspicious_;
    }

private:
    void noteCauses(const Glimpse& now, WalkRecord& into);
    void record(Sighting sighting, const Glimpse& now, const Update& update, Observations& seen) const;

    const Project& project_;
    Eyes eyes_;
    Of of_;
    std::optional<Frame> before_;
    const core::Shot* shot_ = nullptr;
    double time_ = 0;
    std::optional<double> lookedAt_;
    bool isSuspicious_ = false;
    std::string cue_;
    std::string cueBefore_;
    std::string zone_;
    std::string zoneBefore_;
    std::vector<std::unique_ptr<Watcher>> watchers_;
};

} // namespace sightline::model
