#include "views/play.h"

#include "model/formats/rig_file.h"

namespace sightline::views {

Play::Play(model::Document& document, LevelLoader& level) : document_(document), level_(level) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    timer_.callOnTimeout([this] { tick(); });
    document.opened.listen([this] { stop(); });
    document.changed.listen([this] { edited_ = true; });
    level.finished.listen([this] { edited_ = true; });
}

bool Play::start(const model::Spawn& from) {
    const std::optional<Rig> rig = model::exportedRig(document_.project());
    if (!rig) {
        return false;
    }
    session_ = std::make_unique<model::Session>(document_.project(), *rig, level_.geometry(), from);
    session_->advance({}, 0);
    input = {};
    edited_ = false;
    stale_ = false;
    clock_.start();
    timer_.start();
    toggled.send();
    return true;
}

void Play::stop() {
    if (session_) {
        timer_.stop();
        session_.reset();
        toggled.send();
    }
}

void Play::tick() {
    if (std::exchange(edited_, false)) {
        const std::optional<Rig> rig = model::exportedRig(document_.project());
        stale_ = !rig;
        session_->adopt(document_.project(), rig, level_.geometry());
    }
    // The camera is updated at a game's rate even where the editor draws more slowly than that.
    constexpr double longestTick = 0.25;
    const double dt = std::min(static_cast<double>(clock_.nsecsElapsed()) * 1e-9, longestTick);
    clock_.start();
    const double updates = std::max(std::round(dt / model::Character::stepSeconds), 1.0);
    model::PlayerInput share = input;
    share.mouse = std::exchange(input.mouse, {}) / updates;
    share.zoom = std::exchange(input.zoom, 0) / updates;
    share.jump = std::exchange(jumpTapped, false) || input.jump;
    for (int update = 0; update < updates; ++update) {
        session_->advance(share, dt / updates);
    }
    ticked.send();
}

} // namespace sightline::views
