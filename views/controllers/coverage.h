#pragma once

#include "model/ground/coverage.h"
#include "views/controllers/level_loader.h"

namespace sightline::views {

/// Keeps a coverage map of the project up to date in the background, while it is shown.
class Coverage : public model::Listener {
public:
    Coverage(model::Document& document, LevelLoader& level);

    bool isShown() const {
        return shown_;
    }
    void setShown(bool shown);
    bool isBusy() const {
        return job_.isBusy() || stale_;
    }

    /// The last one that was finished. Null before the first, and while it is not shown.
    const std::shared_ptr<const model::CoverageMap>& map() const {
        return map_;
    }

    model::Notifier changed;

private:
    /// What a survey depends on, so that the edit of a zone or shot does not repeat it.
    using Grounds = std::tuple<std::shared_ptr<const model::Geometry>, model::Spawn, std::vector<model::NamedSpawn>,
                               model::CharacterSettings, core::WorldSettings>;

    void start();

    model::Document& document_;
    LevelLoader& level_;
    bool shown_ = false;
    bool stale_ = false;
    Grounds grounds_;
    std::shared_ptr<const model::Survey> survey_;
    std::shared_ptr<const model::CoverageMap> map_;
    QObject timers_;
    Background job_;
};

} // namespace sightline::views
