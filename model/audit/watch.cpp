#include "model/audit/watch.h"

#include "model/project/objects.h"

namespace sightline::model {

Watch::Watch(const Project& project, Eyes eyes, Of of) : project_(project), eyes_(std::move(eyes)), of_(of) {
    for (const Rule* rule : allRules) {
        if (rule->watch != nullptr && (of == Of::Recording || !rule->isOfGames)) {
            watchers_.push_back(rule->watch());
        }
    }
}

void Watch::judge(const Update& update, WalkRecord& into) {
    // A hitch is one picture, however long it lasts.
    constexpr double longestFrame = 0.1;
    constexpr double lookLingers = 2;
    const auto& [input, director, frame, subject, build, world, step] = update;
    const bool isFirst = !before_;
    before_ = before_.value_or(frame);
    if (isFirst || std::string_view(shotOnScreen(frame)) != shotOnScreen(*before_)) {
        shot_ = findNamed(project_.rig.shots, shotOnScreen(frame));
    }
    const double dt = std::min(input.dt, longestFrame);
    time_ += dt;
    if (toGlm(input.stick) != dvec2(0) || toGlm(input.mouse) != dvec2(0) || input.buttons.target) {
        lookedAt_ = time_;
    }
    eyes_.lookIn(world);
    const bool isLeftAlone = !lookedAt_ || time_ - *lookedAt_ > lookLingers;
    const Glimpse now{project_, eyes_, input, director, frame,           *before_,   subject,
                      build,    shot_, time_, dt,       of_ == Of::Walk, isLeftAlone};
    if (isFirst || !director.events().empty() || frame.span != before_->span) {
        noteCauses(now, into);
    }
    for (const std::unique_ptr<Watcher>& watcher : watchers_) {
        if (const Verdict verdict = watcher->judge(now)) {
            record(*verdict, now, update, into.seen);
        }
    }
    // A camera that follows mends this by itself. One that is placed never will, however long the player stands.
    isSuspicious_ = now.isPlaced() && frame.from == nullptr && std::ranges::any_of(watchers_, &Watcher::isSuspicious);
    into.feet.add(subject.feet);
    into.eyes.add(toGlm(frame.position));
    before_ = frame;
}

void Watch::noteCauses(const Glimpse& now, WalkRecord& into) {
    const Request& winner = now.director.requests().front();
    if (now.changesShot()) {
        cueBefore_ = cue_;
        zoneBefore_ = zone_;
    }
    cue_ = winner.source == Request::Source::Cue ? winner.origin : "";
    zone_ = winner.source == Request::Source::Zone ? winner.origin : "";
    into.seen.zones.note(now);
    for (const Request& request : now.director.requests()) {
        into.shots.emplace(request.shot);
    }
}

/// A fault that goes on is one sighting for every couple of metres.
void Watch::record(Sighting sighting, const Glimpse& now, const Update& update, Observations& seen) const {
    constexpr std::ptrdiff_t remembered = 200;
    const double apart = 2 * now.scale();
    const bool isChange = !sighting.fault.other.empty();
    if (!sighting.fault.cause->hasOwnPosition) {
        sighting.position = now.subject.feet;
    }
    // A cue for the shot that would be live anyway is not to blame.
    if (now.isPlaced() || isChange) {
        sighting.fault.cue = cue_.empty() && isChange ? cueBefore_ : cue_;
    }
    const auto isSame = [&](const Sighting& other) {
        return other.fault == sighting.fault && glm::distance(other.position, sighting.position) < apart;
    };
    const auto oldest = seen.sightings.rbegin() + std::min(std::ssize(seen.sightings), remembered);
    if (const auto known = std::find_if(seen.sightings.rbegin(), oldest, isSame); known != oldest) {
        known->amount = std::max(known->amount, sighting.amount);
        return;
    }
    // What a player sees after running off the edge of the level is no fault of the camera's.
    if (now.subject.state == SubjectState::Fall &&
        !castRay(update.world, {now.subject.feet, -now.subject.up}, 1e5, {})) {
        return;
    }
    sighting.step = update.step;
    sighting.eye = sighting.eye.value_or(toGlm(now.frame.position));
    for (const char* zone : now.director.zones()) {
        if (findNamed(project_.rig.zones, zone)->shot == now.frame.shot) {
            sighting.zones.emplace_back(zone);
        }
    }
    if (isChange && !zoneBefore_.empty()) {
        sighting.zones.push_back(zoneBefore_);
    }
    seen.sightings.push_back(std::move(sighting));
}

} // namespace sightline::model
