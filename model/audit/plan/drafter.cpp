#include "model/audit/plan/drafter.h"

#include "model/ground/flights.h"
#include "model/project/objects.h"

namespace sightline::model {
namespace {

std::uint64_t hashedLength(std::uint64_t hash, double length) {
    return hashed(hash, static_cast<std::uint64_t>(std::llround(length * 100)));
}

std::uint64_t hashedPlace(std::uint64_t hash, const dvec3& place) {
    return hashedLength(hashedLength(hashedLength(hash, place.x), place.y), place.z);
}

double speedOn(const Survey::Square& square, const CharacterSettings& character, Walk::Gait gait) {
    if (square.afloat || square.low) {
        return square.afloat ? character.swim.speed : character.crawl.speed;
    }
    if (gait == Walk::Gait::Driving) {
        return character.drive.topSpeed;
    }
    return character.run.enabled ? character.run.speed : character.walk.speed;
}

/// From the ground to the top of its last jump, and back.
double secondsOfFullJump(const CharacterSettings& character) {
    const auto secondsToFall = [&](double depth) { return std::sqrt(2 * depth / character.body.gravity); };
    return secondsToFall(character.jump.height) * character.jump.count + secondsToFall(highestJumpOf(character));
}

} // namespace

Drafter::Drafter(const Project& planned, const Territory& territory, std::size_t number, std::uint64_t seed)
    : project(planned), survey(territory.surveys()[number]), router(territory, survey), number_(number), seed_(seed) {
    const core::Names& shapes = project.audit.shapes;
    const auto [narrowest, widest] = std::ranges::minmax_element(shapes, {}, aspectOf);
    narrowest_ = static_cast<std::size_t>(narrowest - shapes.begin());
    widest_ = static_cast<std::size_t>(widest - shapes.begin());
}

std::uint64_t Drafter::keyOf(const Walk& walk) const {
    std::uint64_t key = hashed(seed_, number_);
    for (const Survey::Index stop : walk.route) {
        key = hashedPlace(key, survey.square(stop).feet);
    }
    for (const std::string& flag : walk.flags) {
        for (const char letter : flag + ' ') {
            key = hashed(key, static_cast<unsigned char>(letter));
        }
    }
    key = hashed(hashed(key, static_cast<std::uint64_t>(walk.gait)), static_cast<std::uint64_t>(walk.look));
    key = hashedLength(hashedLength(hashed(key, walk.toggles ? 1 : 0), walk.waits), walk.rests);
    return walk.spot ? hashedPlace(key, *walk.spot) : key;
}

void Drafter::add(Walk walk, Shape shape) {
    constexpr std::array paces{Pace::Usual, Pace::Slowest, Pace::Usual, Pace::Slowest, Pace::Usual, Pace::Fastest};
    const std::uint64_t luck = keyOf(walk);
    const std::array<std::size_t, 3> shapes{luck / paces.size() % project.audit.shapes.size(), narrowest_, widest_};
    Screen screen{shapes.at(static_cast<std::size_t>(shape)), paces.at(luck % paces.size())};
    screen.pace = screen.rate(project.audit) != Screen().rate(project.audit) ? screen.pace : Pace::Usual;
    add(std::move(walk), screen);
}

void Drafter::add(Walk walk, const Screen& screen) {
    walk.survey = number_;
    walk.screen = screen;
    walk.key = hashed(hashed(keyOf(walk), screen.shape), static_cast<std::uint64_t>(screen.pace));
    walk.seconds = walk.waits + walk.rests;
    std::optional<dvec3> before;
    for (const Survey::Index stop : walk.route) {
        const Survey::Square square = survey.square(stop);
        walk.seconds +=
            glm::distance(square.feet, before.value_or(square.feet)) / speedOn(square, survey.character(), walk.gait);
        walk.bounds.add(square.feet);
        // The player minds walls and brinks, which a far edit can change by opening the ground beside them.
        const std::size_t ways = Survey::isOnPlain(stop) ? 0 : survey.linksOf(stop).items().size();
        walk.key = hashed(walk.key, 2 * ways + (square.walled ? 1 : 0));
        before = square.feet;
    }
    if (walk.spot) {
        walk.bounds.add(*walk.spot);
    }
    walks.push_back(std::move(walk));
}

bool Drafter::staysPut(const std::string& name) const {
    return std::ranges::any_of(shotsWithin(project, name), [](const core::Shot* shot) {
        return core::isPlaced(*shot) || !shot->confiner.zone.empty();
    });
}

void Drafter::jumpAt(Survey::Index square, const core::Names& flags) {
    constexpr double spare = 0.4;
    if (survey.character().jump.enabled && !survey.square(square).low) {
        add({.purpose = Purpose::Abilities,
             .route = {square},
             .gait = Gait::Jumping,
             .flags = flags,
             .rests = secondsOfFullJump(survey.character()) + spare});
    }
}

void Drafter::leap(const Survey::Leap& leap, const core::Names& flags) {
    const CharacterSettings& character = survey.character();
    const double length = glm::distance(survey.square(leap.from).feet, leap.to);
    const double floating = leap.passage == Passage::Float ? length / character.swim.speed : 0;
    add({.purpose = Purpose::Abilities,
         .route = router.runUpTo(leap.from, leap.to),
         .gait = leap.passage == Passage::Drive ? Gait::Driving : Gait::Leaping,
         .flags = flags,
         .rests = secondsOfFullJump(character) + floating + 1.5,
         .spot = leap.to,
         .passage = leap.passage});
}

void Drafter::race(const Route& route, const core::Names& flags) {
    constexpr std::size_t shortest = 8;
    if (route.size() < shortest) {
        return;
    }
    for (const Route& way : {route, Route(route.rbegin(), route.rend())}) {
        add({.purpose = Purpose::Abilities, .route = way, .flags = flags}, Shape::Widest);
        if (survey.character().drive.enabled) {
            add({.purpose = Purpose::Abilities, .route = way, .gait = Gait::Driving, .flags = flags});
        }
    }
}

void Drafter::waitOut(const std::string& name, const Squares& ground, const dvec3& middle, const core::Names& flags) {
    constexpr std::size_t stands = 5;
    constexpr std::size_t routesPerStep = 6;
    double whole = 0;
    std::vector<double> stepStarts;
    for (const core::Shot* shot : shotsWithin(project, name)) {
        const ShotEditing& editing = editingOf(*shot);
        double start = whole;
        for (const core::SequenceStep& step :
             editing.hasSteps ? shot->sequence.steps : std::vector<core::SequenceStep>()) {
            stepStarts.push_back(start);
            start += step.hold + step.rule.seconds;
        }
        whole += editing.seconds != nullptr ? editing.seconds(*shot) : 0;
    }
    if (whole == 0) {
        return;
    }
    for (const Survey::Index stand : router.spread(ground, middle, stands)) {
        add({.purpose = Purpose::Timing, .route = {stand}, .flags = flags, .rests = whole + 1});
    }
    const std::vector<Route> routes = thinned(router.sweep(ground), routesPerStep);
    for (const double start : stepStarts) {
        for (const Route& route : start > 0 ? routes : std::vector<Route>()) {
            add({.purpose = Purpose::Timing, .route = route, .look = Look::Steering, .flags = flags, .waits = start},
                Shape::Narrowest);
        }
    }
}

void Drafter::tryShot(const std::string& name, const Squares& ground, const dvec3& middle, const core::Names& flags) {
    constexpr std::size_t mostCombed = 600;
    constexpr std::size_t mostJumps = 16;
    if (ground.empty()) {
        return;
    }
    const bool isPlaced = staysPut(name);
    if (isPlaced) {
        for (const Route& route : ground.size() <= mostCombed ? router.comb(ground) : router.sweep(ground)) {
            add({.purpose = Purpose::ZoneGround, .route = route, .look = Look::Steering, .flags = flags},
                Shape::Narrowest);
        }
    }
    const std::size_t jumps = std::min(5 + ground.size() / 16, isPlaced ? mostJumps : 1);
    for (const Survey::Index square : router.spread(ground, middle, jumps)) {
        jumpAt(square, flags);
    }
    const Route longest = router.endToEnd(ground);
    race(longest, flags);
    if (!isPlaced) {
        add({.purpose = Purpose::Abilities,
             .route = longest,
             .gait = Gait::Jumping,
             .look = Look::Flicking,
             .flags = flags});
    }
}

} // namespace sightline::model
