#include "model/ground/flights.h"

namespace sightline::model {
namespace {

/// The longest that so many jumps stay in the air, if they end `rise` higher. They do best to share that evenly.
double secondsInAir(const CharacterSettings& character, int jumps, double rise) {
    const auto secondsToFall = [&](double depth) {
        return std::sqrt(2 * std::max(depth, 0.0) / character.body.gravity);
    };
    const double height = character.jump.height;
    return jumps > 0 ? jumps * (secondsToFall(height) + secondsToFall(height - rise / jumps)) : secondsToFall(-rise);
}

} // namespace

double highestJumpOf(const CharacterSettings& character) {
    return character.jump.enabled ? character.jump.height * character.jump.count : 0;
}

Flights::Flights(const Scout& scout, const Grid& grid, std::vector<Takeoff> takeoffs)
    : scout_(scout), grid_(grid), takeoffs_(std::move(takeoffs)) {
    std::vector<core::BoxTree::Item> boxes;
    for (const Takeoff& takeoff : takeoffs_) {
        boxes.push_back({{takeoff.feet, takeoff.feet}, boxes.size()});
        bounds_.add(takeoff.feet);
        highest_ = std::max(highest_, grid.heightOf(takeoff.feet));
    }
    tree_ = core::BoxTree(std::move(boxes));
}

/// With nothing in the way.
std::optional<Passage> Flights::passageBetween(const dvec3& from, const dvec3& to) const {
    const CharacterSettings& character = scout_.character();
    // The body lands on what is within a step of its feet.
    const double rise = grid_.heightOf(to) - grid_.heightOf(from) - character.body.stepHeight;
    if (rise > highestJumpOf(character)) {
        return std::nullopt;
    }
    // Either end may be some way from its edge.
    const double gap = glm::length(core::flatten(to - from, grid_.upAt(from))) - grid_.spacing() * 1.5;
    const double speed = character.run.enabled ? character.run.speed : character.walk.speed;
    if (gap <= speed * secondsInAir(character, character.jump.enabled ? character.jump.count : 0, rise)) {
        return Passage::Jump;
    }
    if (character.floating.enabled) {
        return Passage::Float;
    }
    const bool drives = character.drive.enabled && gap <= character.drive.topSpeed * secondsInAir(character, 0, rise);
    return drives ? std::optional(Passage::Drive) : std::nullopt;
}

std::vector<const Takeoff*> Flights::takeoffsFor(const dvec3& feet, double reach) const {
    constexpr std::size_t directions = 8;
    const dquat toLevel = core::rotationBetween(grid_.upAt(feet), unitY);
    std::array<std::pair<double, const Takeoff*>, directions> nearest;
    nearest.fill({std::numeric_limits<double>::max(), nullptr});
    tree_.search(core::BoxTree::Box::around(feet, reach), [&](std::size_t index) {
        const Takeoff& takeoff = takeoffs_[index];
        const dvec3 way = toLevel * (takeoff.feet - feet);
        const std::size_t direction =
            (way.x < 0 ? 4 : 0) + (way.z < 0 ? 2 : 0) + (std::abs(way.x) < std::abs(way.z) ? 1 : 0);
        const std::pair candidate(core::lengthSquared(way), &takeoff);
        if (candidate < nearest.at(direction) && passageBetween(takeoff.feet, feet)) {
            nearest.at(direction) = candidate;
        }
    });
    std::ranges::sort(nearest);
    std::vector<const Takeoff*> found;
    for (const auto& [away, takeoff] : nearest) {
        if (takeoff != nullptr) {
            found.push_back(takeoff);
        }
    }
    return found;
}

/// Where the feet are after flying at one height, until they are over a place or have gone `most`. Nothing if
/// something is in the way.
std::optional<dvec3> Flights::flyLevel(dvec3 feet, const dvec3& toward, double most) const {
    const double height = grid_.heightOf(feet);
    const dvec3 goal = toward + grid_.upAt(toward) * (height - grid_.heightOf(toward));
    const double bend = glm::distance(grid_.upAt(feet), grid_.upAt(goal));
    const dvec3 start = feet;
    const dvec3 way = core::limitLength(goal - start, most);
    const int legs = 1 + static_cast<int>(bend * 10);
    for (int leg = 1; leg <= legs; ++leg) {
        dvec3 next = start + way * (leg / static_cast<double>(legs));
        next += grid_.upAt(next) * (height - grid_.heightOf(next));
        if (!scout_.bodyAt(feet).fits(feet, next - feet)) {
            return std::nullopt;
        }
        feet = next;
    }
    return feet;
}

/// It rises, flies level, and drops. To get under something, it first steps off its ledge and sinks.
bool Flights::isClear(const dvec3& from, const dvec3& to, double roomAbove) const {
    const dvec3 up = grid_.upAt(from);
    const double wanted = grid_.heightOf(to) + roomAbove - grid_.heightOf(from);
    const double rise = scout_.bodyAt(from).headroom(from, std::clamp(wanted, 0.0, highestJumpOf(scout_.character())));
    std::optional<dvec3> feet = from + up * rise;
    if (wanted < 0) {
        feet = flyLevel(*feet, to, 2 * grid_.spacing());
        if (!feet || !scout_.bodyAt(*feet).fits(*feet, up * wanted)) {
            return false;
        }
        *feet += up * wanted;
    }
    const bool isHighEnough = grid_.heightOf(*feet) + scout_.character().body.stepHeight >= grid_.heightOf(to);
    return isHighEnough && flyLevel(*feet, to, core::worldLimit);
}

std::optional<Flight> Flights::to(const dvec3& feet) const {
    const CharacterSettings& character = scout_.character();
    const double toHighest = highest_ + highestJumpOf(character) - grid_.heightOf(feet);
    const double longestLeap = 48 * grid_.spacing();
    const bool isInRange = character.floating.enabled || bounds_.meets({feet, feet}, 3 * longestLeap);
    if (toHighest + character.body.stepHeight < 0 || !isInRange) {
        return std::nullopt;
    }
    const double roomAbove = scout_.bodyAt(feet).headroom(feet, std::max(toHighest, 0.0));
    // What lies under a roof is not flown to from afar, and neither is anything without floating.
    const bool isOpen = character.floating.enabled && roomAbove >= toHighest;
    const double farthest = isOpen ? glm::length(glm::max(bounds_.max - feet, feet - bounds_.min)) : longestLeap;
    std::vector<const Takeoff*> tried;
    constexpr std::size_t enoughTries = 6;
    for (double reach = 4 * grid_.spacing(); tried.size() < enoughTries; reach *= 3) {
        for (const Takeoff* takeoff : takeoffsFor(feet, reach)) {
            if (std::ranges::count(tried, takeoff) > 0) {
                continue;
            }
            tried.push_back(takeoff);
            if (isClear(takeoff->feet, feet, roomAbove)) {
                return Flight{*takeoff, *passageBetween(takeoff->feet, feet)};
            }
        }
        if (reach >= farthest || (!isOpen && !tried.empty() && reach > 4 * grid_.spacing())) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace sightline::model
