#include "model/audit/walker.h"

#include "model/preview/take_player.h"
#include "model/project/references.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

/// A player who gets no nearer to the next stop for this long is put down there.
constexpr double patience = 1.5;

bool leansOnWalls(const Walk& walk) {
    return walk.look == Walk::Look::Swinging || walk.look == Walk::Look::Flicking;
}

} // namespace

Walker::Walker(const Project& project, const Rig& rig, std::shared_ptr<const Geometry> geometry,
               const Territory& territory, const Walk& walk, const Screen& screen)
    : project_(project), rig_(rig), geometry_(std::move(geometry)), territory_(territory),
      survey_(territory.surveys()[walk.survey]), router_(territory, survey_), walk_(walk),
      aspect_(screen.aspect(project.audit)), dt_(1 / screen.rate(project.audit)), looker_(walk.look, walk.key) {
    for (const core::Cue& cue : project.rig.cues) {
        if (std::ranges::count(walk.flags, cue.flag) == 0) {
            continue;
        }
        for (const core::Shot* shot : shotsWithin(project, cue.shot)) {
            if (const core::Anchor* speaker = partnerOf(project, shot)) {
                speakers_.emplace(cue.flag, speaker->position);
            }
        }
    }
}

/// Nobody holds a conversation across the level.
bool Walker::mayRaise(const std::string& flag) const {
    const double heights = session_->flags().contains(flag) ? 5 : 3;
    const auto isNear = [&](const auto& speaker) {
        return glm::distance(speaker.second, session_->figure().feet) < heights * session_->character().body.height;
    };
    const auto [first, last] = speakers_.equal_range(flag);
    return first == last || std::any_of(first, last, isNear);
}

void Walker::raiseFlags() {
    constexpr double flagCycle = 4;
    constexpr double loweredSeconds = 1.5;
    const bool raised = !walk_.toggles || std::fmod(session_->time(), flagCycle) > loweredSeconds;
    for (const std::string& flag : walk_.flags) {
        session_->setFlag(flag, raised && mayRaise(flag));
    }
}

Survey::Square Walker::square(std::size_t stop) const {
    return walk_.route.empty() ? Survey::Square{{}, *walk_.spot}
                               : survey_.square(walk_.route[std::min(stop, walk_.route.size() - 1)]);
}

std::optional<Territory::Cell> Walker::cell() const {
    const CharacterPose& pose = session_->figure();
    if (isAirborne(pose.state) || pose.state == SubjectState::Climb || pose.state == SubjectState::Float) {
        return std::nullopt;
    }
    const std::optional<Survey::Index> index =
        survey_.squareAt(survey_.grid().columnAt(pose.feet), pose.feet, 2 * survey_.grid().spacing());
    return index ? std::optional(territory_.cellAt(survey_.square(*index).feet)) : std::nullopt;
}

void Walker::placeAt(std::size_t stop) {
    const dvec3 feet = square(stop).feet;
    const dvec3 onward = square(stop + (walk_.gait == Walk::Gait::Driving ? 5 : 1)).feet - feet;
    const dvec3 anyWay = levelAt(project_, feet) * core::headingOf(looker_.random(0, 360));
    session_.emplace(project_, rig_, geometry_, Spawn{feet, core::directionOr(onward, anyWay)}, survey_.character().id);
    session_->setAspect(aspect_);
    // Waiting cameras are inspected, and would hide the rest of a sequence.
    session_->setPlayer({.waitingCamera = false});
    lingersUntil_ = placements_ == 0 ? walk_.waits : 0;
    ++placements_;
    next_ = stop + 1;
    nearest_ = std::numeric_limits<double>::max();
    sinceStop_ = 0;
    stalled_ = 0;
}

void Walker::linger() {
    constexpr double seconds = 0.8;
    const dvec3& feet = session_->figure().feet;
    const bool isNewPlace = !lingeredAt_ || glm::distance(*lingeredAt_, feet) > 2 * survey_.grid().spacing();
    if (isNewPlace && walk_.gait == Walk::Gait::Running && !walk_.toggles) {
        lingeredAt_ = feet;
        lingersUntil_ = std::max(lingersUntil_, session_->time() + seconds);
    }
}

bool Walker::hasPassed(const Survey::Square& stop) const {
    const CharacterPose& pose = session_->figure();
    const double spacing = survey_.grid().spacing();
    const dvec3 way = stop.feet - pose.feet;
    const double gap = glm::length(core::flatten(way, pose.up));
    const double stride = glm::length(core::flatten(pose.velocity, pose.up)) * dt_;
    if (walk_.gait == Walk::Gait::Driving) {
        // A vehicle cannot turn on the spot, so it steers for what is well ahead.
        return gap <= 2 * spacing + stride / dt_ * 0.3;
    }
    const double reach = std::max(spacing * (leansOnWalls(walk_) ? 0.8 : 0.35), stride * 0.6);
    const bool isLevel = std::abs(glm::dot(way, pose.up)) <= spacing;
    const bool hopsOver = walk_.gait == Walk::Gait::Jumping && isAirborne(pose.state);
    // The walks that cover the level must really stand in each of their cells.
    return gap <= reach && (isLevel || hopsOver) &&
           (walk_.look != Walk::Look::Steering || cell() == territory_.cellAt(stop.feet));
}

void Walker::passStops() {
    constexpr double longestStop = 40;
    const CharacterPose& pose = session_->figure();
    for (; next_ < walk_.route.size(); ++next_) {
        if (const Survey::Square stop = square(next_); !hasPassed(stop)) {
            const double away = glm::distance(stop.feet, pose.feet);
            const bool gains =
                away < nearest_ - 0.05 || (pose.state == SubjectState::Climb && glm::length(pose.velocity) > 0.1);
            nearest_ = gains ? away : nearest_;
            stalled_ = gains && sinceStop_ < longestStop ? 0 : stalled_ + dt_;
            sinceStop_ += dt_;
            return;
        }
        nearest_ = std::numeric_limits<double>::max();
        sinceStop_ = 0;
    }
    stalled_ = 0;
}

bool Walker::isStraightAhead() const {
    constexpr std::size_t stops = 5;
    const double length = glm::distance(square(next_ + stops).feet, square(next_).feet);
    return length > (stops - 0.5) * survey_.grid().spacing();
}

/// Whether running on past the next stop would take it over an edge.
bool Walker::isAtBrink() const {
    const Survey::Index stop = walk_.route[next_];
    if (Survey::isOnPlain(stop) || isAirborne(session_->figure().state)) {
        return false;
    }
    const Survey::Square goal = survey_.square(stop);
    const dvec3 beyond = goal.feet + glm::normalize(session_->figure().forward) * survey_.grid().spacing();
    const bool leaps = next_ + 1 < walk_.route.size() && router_.passage(stop, walk_.route[next_ + 1]) != Passage::Walk;
    return !goal.walled && !leaps &&
           !survey_.squareAt(survey_.grid().columnAt(beyond), beyond, survey_.grid().spacing());
}

std::optional<Action> Walker::abilityForRoute() const {
    const CharacterPose& pose = session_->figure();
    if (walk_.gait == Walk::Gait::Driving) {
        return std::nullopt;
    }
    const Survey::Square goal = square(next_);
    const std::optional<Passage> passage = router_.passage(walk_.route[next_ - 1], walk_.route[next_]);
    const bool mustCrawl = passage == Passage::Crawl || goal.low || square(next_ - 1).low;
    const bool isBelow = glm::dot(goal.feet - pose.feet, pose.up) > -0.3;
    if (passage == Passage::Climb && isBelow) {
        return Action::Climb;
    }
    if (!isAirborne(pose.state) && mustCrawl != (pose.state == SubjectState::Crawl)) {
        return Action::Crawl;
    }
    const bool hops = walk_.gait == Walk::Gait::Jumping && pose.state == SubjectState::Run && isStraightAhead();
    const bool needsJump = ((passage == Passage::Jump && sinceStop_ > 0.1) || stalled_ > 0.4) && isBelow &&
                           glm::distance(goal.feet, pose.feet) > 0.4;
    return !mustCrawl && (hops || needsJump) && pose.state != SubjectState::Jump ? std::optional(Action::Jump)
                                                                                 : std::nullopt;
}

/// A button must be let go before it can be pressed again.
void Walker::press(PlayerInput& input, std::optional<Action> action) const {
    if (action && !pressed_.has(*action)) {
        input.actions.add(*action);
    }
}

PlayerInput Walker::headOn() {
    dvec3 goal = square(next_).feet;
    if (leansOnWalls(walk_) && stalled_ < 0.1) {
        goal += router_.closedSideOf(walk_.route[next_]) * 0.3;
    }
    PlayerInput input = steerToward({}, goal, walk_.look == Walk::Look::Steering, *session_);
    if (walk_.gait == Walk::Gait::Running && isAtBrink()) {
        input.move *= 0.5;
    }
    if (session_->figure().state == SubjectState::Climb) {
        input.move = {0, 1};
    } else {
        press(input, abilityForRoute());
    }
    looker_.look(input, session_->time(), dt_);
    return input;
}

/// Uses all its jumps: each from the top of the last, which goes highest, or as late as will still gain `rise`.
std::optional<Action> Walker::jumpUpTo(double rise, bool fromTheTop) {
    const JumpSettings& jump = session_->character().jump;
    const CharacterPose& pose = session_->figure();
    const double height = survey_.grid().heightOf(pose.feet);
    takeoffHeight_ = jumps_ == 0 ? height : takeoffHeight_;
    const bool isLowEnough = fromTheTop || height - takeoffHeight_ <= rise * jumps_ / jump.count + 0.2;
    const bool isFalling = pose.state != SubjectState::Jump && session_->time() > jumpedAt_ + 0.05;
    if (!jump.enabled || jumps_ == jump.count || pressed_.has(Action::Jump) ||
        (jumps_ > 0 && !(isFalling && isLowEnough))) {
        return std::nullopt;
    }
    ++jumps_;
    jumpedAt_ = session_->time();
    return Action::Jump;
}

PlayerInput Walker::leap() {
    const CharacterPose& pose = session_->figure();
    const dvec3 way = *walk_.spot - pose.feet;
    const bool isOver = glm::length(core::flatten(way, pose.up)) < 0.3 * survey_.grid().spacing();
    PlayerInput input = isOver ? PlayerInput() : steerToward({}, *walk_.spot, false, *session_);
    if (walk_.gait == Walk::Gait::Driving) {
        return input;
    }
    const bool floats = walk_.passage == Passage::Float;
    press(input, jumpUpTo(survey_.grid().heightOf(*walk_.spot) - survey_.grid().heightOf(square(next_).feet), floats));
    const JumpSettings& jump = session_->character().jump;
    if (floats && !isOver && (!jump.enabled || jumps_ == jump.count)) {
        input.actions.add(Action::Jump);
    }
    return input;
}

/// What it does at the route's end.
PlayerInput Walker::finish() {
    constexpr double pressSeconds = 0.4;
    PlayerInput input;
    if (walk_.spot && !walk_.route.empty()) {
        return leap();
    }
    if (walk_.gait == Walk::Gait::Jumping && walk_.route.size() == 1) {
        press(input, jumpUpTo(0, true));
    }
    input.buttons.target = walk_.look == Walk::Look::LockedOn;
    if (walk_.look != Walk::Look::Cornered) {
        return input;
    }
    const dvec3 inward = router_.closedSideOf(walk_.route.back());
    if (sinceEnd_ < pressSeconds && inward != dvec3(0)) {
        input.move = {0, 0.5};
        return steerToward(input, session_->figure().feet + inward, false, *session_);
    }
    input.stick = {0.8, 0.5 * std::sin(2 * sinceEnd_)};
    return input;
}

bool Walker::step() {
    if (!session_) {
        placeAt(0);
    } else if (next_ < walk_.route.size() && (stalled_ > patience || session_->input().teleport)) {
        placeAt(next_);
    } else if (session_->input().teleport) {
        return false;
    }
    raiseFlags();
    PlayerInput input;
    if (session_->hasFrame() && session_->time() > lingersUntil_) {
        passStops();
        const bool isUnderWay = next_ < walk_.route.size();
        sinceEnd_ += isUnderWay ? 0 : dt_;
        if (!isUnderWay && sinceEnd_ > walk_.rests) {
            return false;
        }
        input = isUnderWay ? headOn() : finish();
        if (walk_.gait == Walk::Gait::Driving && session_->time() < 1.5 * dt_) {
            press(input, Action::Drive);
        }
    }
    pressed_ = input.actions;
    session_->advance(input, dt_);
    return true;
}

} // namespace sightline::model
