#pragma once

#include "model/preview/session.h"
#include "views/level_loader.h"

#include <QElapsedTimer>

namespace sightline::views {

/// Runs the preview against the clock, and keeps it in step with the document.
class Play {
public:
    Play(model::Document& document, LevelLoader& level);

    /// False if the rig has errors.
    bool start(const model::Spawn& from);
    void stop();

    /// Null while not playing.
    model::Session* session() {
        return session_.get();
    }

    /// True while an edit has left the rig with errors, so that the last sound one is playing.
    bool isStale() const {
        return stale_;
    }

    /// What is held. The mouse and zoom in it add up until the next tick, and so does a tap of jump.
    model::PlayerInput input;
    bool jumpTapped = false;

    model::Notifier toggled;
    model::Notifier ticked;

private:
    void tick();

    model::Document& document_;
    LevelLoader& level_;
    std::unique_ptr<model::Session> session_;
    bool edited_ = false;
    bool stale_ = false;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace sightline::views
