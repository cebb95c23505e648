#include "views/controllers/coverage.h"

#include "model/project/objects.h"

namespace sightline::views {

Coverage::Coverage(model::Document& document, LevelLoader& level) : document_(document), level_(level) {
    const auto follow = [this, startSoon = soon(&timers_, 60, [this] { start(); })] {
        stale_ = shown_;
        if (shown_) {
            startSoon();
        }
    };
    document.opened.listen(this, [this] { setShown(false); });
    document.changed.listen(this, follow);
    level.finished.listen(this, follow);
}

void Coverage::setShown(bool shown) {
    shown_ = shown;
    stale_ = shown;
    map_.reset();
    job_.cancel();
    start();
    changed.send();
}

/// A job is left to finish, so that the map keeps coming during a drag.
void Coverage::start() {
    if (!stale_ || job_.isBusy() || level_.isLoading()) {
        return;
    }
    stale_ = false;
    const model::Project& project = document_.project();
    const Grounds grounds{level_.geometry(), project.spawn, project.spawns, characterOf(project), project.rig.world};
    const auto known = grounds == grounds_ ? survey_ : nullptr;
    job_.start([this, project, grounds, known](const std::atomic<bool>& cancelled) -> Background::Finish {
        const auto goesOn = [&](double /*area*/) { return !cancelled; };
        const auto survey =
            known ? known
                  : std::make_shared<const model::Survey>(project, characterOf(project), *std::get<0>(grounds), goesOn);
        return
            [this, grounds, survey, map = std::make_shared<const model::CoverageMap>(mapCoverage(project, *survey))] {
                grounds_ = grounds;
                survey_ = survey;
                map_ = map;
                start();
                changed.send();
            };
    });
}

} // namespace sightline::views
