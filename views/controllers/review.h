#pragma once

#include "model/film/partings.h"
#include "model/film/reenactment.h"
#include "views/controllers/level_loader.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sightline::views {

/// The recording in the timeline. It is filmed again in the background whenever the rig or the level changes.
class Review : public model::Listener {
public:
    using Range = std::pair<double, double>;

    Review(model::Document& document, LevelLoader& level);

    void open(std::shared_ptr<const model::Feed> feed, std::string title);

    /// Loops over a range of the recording that it has, under a caption of its own.
    void pointOut(const Range& range, std::string caption);

    /// Empty unless something is being pointed out.
    const std::string& caption() const {
        return caption_;
    }

    /// Plays a feed in the recording's place, until it is hidden.
    void preview(std::shared_ptr<const model::Feed> feed);

    /// Shows the end of a running game's film. Call it again as that grows.
    void follow(const std::shared_ptr<const model::Film>& growing);

    /// Makes an ordinary recording of what has come so far, as moving the playhead does.
    void stopFollowing();

    bool isFollowing() const {
        return isFollowing_;
    }

    bool isPreview() const {
        return setAside_.has_value();
    }

    /// Null if there is no recording.
    const std::shared_ptr<const model::Feed>& feed() const {
        return feed_;
    }

    const std::string& title() const {
        return title_;
    }

    /// Null until it has been filmed.
    const model::Film* film() const {
        return film_.get();
    }

    /// The film as it first was, or when `forgetOldFilm` was last called, and where the present one parts from it.
    const model::Film* oldFilm() const {
        return old_.get();
    }

    const std::vector<model::Parting>& partings() const {
        return partings_;
    }

    void forgetOldFilm();

    /// True while the rig has errors, so that the film is not of the project as it is.
    bool isStale() const {
        return hasErrors_;
    }

    bool isBusy() const {
        return job_.isBusy() || wanted_;
    }

    /// Whether the viewports show it. Moving the playhead shows it.
    bool isShown() const {
        return shown_ && film_;
    }

    /// False if it was not shown.
    bool hide();

    /// These three need a film.
    std::size_t playhead() const {
        return film_->momentAt(time_);
    }

    const model::Film::Moment& moment() const {
        return film_->moments()[playhead()];
    }

    const model::Skeleton& skeleton() const {
        return reenactment_.skeleton();
    }

    /// The level with its lifts where they are at the playhead. Null unless it is shown.
    const model::Scenery* scenery() const {
        return isShown() ? reenactment_.scenery() : nullptr;
    }

    void seek(double time);
    /// Pauses, and goes this many updates on or back.
    void step(int updates);
    void setPlaying(bool playing);

    bool isPlaying() const {
        return timer_.isActive();
    }

    const std::optional<Range>& loop() const {
        return loop_;
    }

    void setLoop(const std::optional<Range>& loop);

    double speed = 1; ///< Negative plays backward.

    model::Notifier opened;
    model::Notifier filmed;  ///< The films, or the loop.
    model::Notifier moved;   ///< The playhead, or whether it is playing.
    model::Notifier toggled; ///< Whether it is shown.

private:
    struct Recording {
        std::shared_ptr<const model::Feed> feed;
        std::string title;
        std::optional<Range> loop;
    };

    void take(Recording recording, std::optional<Range> shown);
    void playWhatIsToBeShown();
    bool stopShowing();
    void show(double time);
    void refilm();
    void tick();
    void pose(double dt);

    model::Document& document_;
    LevelLoader& level_;
    std::shared_ptr<const model::Feed> feed_;
    std::string title_;
    std::string caption_;
    std::shared_ptr<const model::Film> film_;
    std::shared_ptr<const model::Film> old_;
    std::vector<model::Parting> partings_;
    bool wanted_ = false; ///< Something has changed since the last filming began.
    bool hasErrors_ = false;
    bool shown_ = false;
    bool isFollowing_ = false;
    std::optional<Range> toShow_;
    std::optional<Recording> setAside_;
    double time_ = 0;
    std::size_t posed_ = 0;
    std::optional<Range> loop_;
    model::Reenactment reenactment_;
    QTimer timer_;
    QElapsedTimer clock_;
    Background job_;
};

} // namespace sightline::views
