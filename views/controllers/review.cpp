#include "views/controllers/review.h"

#include "model/film/live_film.h"
#include "model/formats/rig_file.h"
#include "model/project/objects.h"

namespace sightline::views {

using namespace model;

Review::Review(Document& document, LevelLoader& level) : document_(document), level_(level) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    timer_.callOnTimeout([this] { tick(); });
    const auto refresh = [this] {
        wanted_ = feed_ != nullptr && !isFollowing_;
        refilm();
    };
    document.opened.listen(this, [this] { open(nullptr, {}); });
    document.changed.listen(this, refresh);
    level.finished.listen(this, refresh);
}

void Review::open(std::shared_ptr<const Feed> feed, std::string title) {
    setAside_.reset();
    take({std::move(feed), std::move(title), {}}, std::nullopt);
}

void Review::pointOut(const Range& range, std::string caption) {
    stopFollowing();
    caption_ = std::move(caption);
    toShow_ = range;
    playWhatIsToBeShown();
    filmed.send();
}

void Review::playWhatIsToBeShown() {
    if (film_ && toShow_) {
        loop_ = Range(std::max(toShow_->first, 0.0), std::min(toShow_->second, film_->seconds()));
        toShow_.reset();
        seek(loop_->first);
        setPlaying(true);
    }
}

void Review::follow(const std::shared_ptr<const Film>& growing) {
    const bool isNew = growing != film_;
    if (isNew) {
        open(nullptr, "The game");
        feed_ = growing->sharedFeed();
        film_ = growing;
        old_ = growing;
        hasErrors_ = false;
        isFollowing_ = true;
        opened.send();
    }
    show(film_->seconds());
    filmed.send();
}

void Review::stopFollowing() {
    if (!std::exchange(isFollowing_, false)) {
        return;
    }
    film_ = LiveFilm::freeze(*film_);
    old_ = film_;
    feed_ = film_->sharedFeed();
    wanted_ = true;
    refilm();
    filmed.send();
}

void Review::preview(std::shared_ptr<const Feed> feed) {
    stopFollowing();
    if (!setAside_) {
        setAside_ = {feed_, title_, loop_};
    }
    take({std::move(feed), "Preview", {}}, Range(0, core::worldLimit));
}

void Review::take(Recording recording, std::optional<Range> shown) {
    isFollowing_ = false;
    stopShowing();
    job_.cancel();
    feed_ = recording.feed && !recording.feed->lines().empty() ? std::move(recording.feed) : nullptr;
    title_ = std::move(recording.title);
    caption_.clear();
    film_.reset();
    old_.reset();
    partings_.clear();
    loop_ = recording.loop;
    time_ = 0;
    toShow_ = shown;
    wanted_ = feed_ != nullptr;
    refilm();
    opened.send();
    filmed.send();
}

/// A job is left to finish, so that films keep coming during a drag.
void Review::refilm() {
    if (!wanted_ || job_.isBusy() || level_.isLoading()) {
        return;
    }
    wanted_ = false;
    job_.start([this, project = document_.project(), geometry = level_.geometry(), feed = feed_,
                old = old_](const std::atomic<bool>& cancelled) -> Background::Finish {
        const std::optional<Rig> rig = exportedRig(project);
        const auto film =
            rig ? std::make_shared<const Film>(feed, *rig, geometry, project.rig.world, cancelled) : nullptr;
        const std::vector<Parting> partings = film && old ? findPartings(*old, *film) : std::vector<Parting>();
        return [this, film, partings, old] {
            hasErrors_ = !film;
            if (film) {
                film_ = film;
                partings_ = old == old_ ? partings : findPartings(*old_, *film);
                old_ = old_ ? old_ : film;
            }
            if (isShown() && &scenery()->geometry() != level_.geometry().get()) {
                pose(0);
            }
            playWhatIsToBeShown();
            refilm();
            filmed.send();
        };
    });
}

void Review::forgetOldFilm() {
    old_ = film_;
    partings_.clear();
    filmed.send();
}

bool Review::hide() {
    stopFollowing();
    const bool wasShown = stopShowing();
    if (std::optional<Recording> recording = std::exchange(setAside_, std::nullopt); recording && recording->feed) {
        take(std::move(*recording), std::nullopt);
    }
    return wasShown;
}

bool Review::stopShowing() {
    timer_.stop();
    const bool wasShown = std::exchange(shown_, false);
    if (wasShown) {
        toggled.send();
        moved.send();
    }
    return wasShown;
}

void Review::seek(double time) {
    stopFollowing();
    if (film_) {
        show(time);
    }
}

void Review::show(double time) {
    time_ = std::clamp(time, 0.0, film_->seconds());
    const bool wasShown = std::exchange(shown_, true);
    if (!wasShown || playhead() != posed_) {
        pose(wasShown ? std::abs(moment().time - film_->moments()[posed_].time) : 0);
    }
    if (!wasShown) {
        toggled.send();
    }
    moved.send();
}

void Review::pose(double dt) {
    posed_ = playhead();
    reenactment_.pose(*film_, posed_, dt, document_.project(), level_.geometry());
}

void Review::step(int updates) {
    if (!film_) {
        return;
    }
    timer_.stop();
    const std::vector<Film::Moment>& moments = film_->moments();
    auto index =
        std::clamp(static_cast<std::ptrdiff_t>(playhead()) + updates, std::ptrdiff_t{0}, std::ssize(moments) - 1);
    // The updates of a pause share one time.
    while (updates > 0 && index + 1 < std::ssize(moments) && moments.begin()[index].time == moment().time) {
        ++index;
    }
    seek(moments.begin()[index].time);
}

void Review::setPlaying(bool playing) {
    if (!film_) {
        return;
    }
    timer_.stop();
    const double end = speed > 0 ? film_->seconds() : 0;
    if (playing) {
        clock_.start();
        timer_.start();
    }
    seek(playing && time_ == end ? film_->seconds() - end : time_);
}

void Review::setLoop(const std::optional<Range>& loop) {
    stopFollowing();
    loop_ = loop;
    caption_.clear();
    filmed.send();
}

void Review::tick() {
    constexpr double longestTick = 0.25;
    double time = time_ + speed * std::min(static_cast<double>(clock_.restart()) / 1000, longestTick);
    const auto [start, end] = loop_.value_or(Range(0, film_->seconds()));
    if (time < start || time > end) {
        if (loop_) {
            time = speed > 0 ? start : end;
        } else {
            timer_.stop();
        }
    }
    seek(time);
}

} // namespace sightline::views
