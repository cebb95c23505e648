#include "random_game.h"

#include <sstream>

namespace sightline::test {
namespace {

constexpr double halfWidth = 14;
constexpr std::array shotNames{"orbit0", "orbit1", "orbit2", "eye", "fixed0", "fixed1"};
constexpr std::array cinemaNames{"rail", "best", "steps", "cutscene", "framed", "grouped", "confined"};
constexpr std::array styles{"cut", "linear", "ease_in", "ease_out", "ease_in_out", "hard_in", "hard_out", "covered"};

std::ostream& operator<<(std::ostream& out, const dvec3& v) {
    return out << '[' << v.x << ',' << v.y << ',' << v.z << ']';
}

void writeOrbit(std::ostream& out, Random& random) {
    out << R"("distance": )" << random.between(2, 8);
    out << R"(, "pitch": )" << random.between(-20, 60);
    out << R"(, "pivot_height": )" << random.between(1, 2.2);
    out << R"(, "rings": {"enabled": )" << random.chance(0.3) << '}';
    out << R"(, "follow": {"shoulder": )" << (random.chance(0.5) ? random.between(-1, 1) : 0);
    out << R"(, "rate": )" << random.between(4, 30) << '}';
    if (random.chance(0.2)) {
        out << R"(, "yaw_range": 60, "heading": )" << random.between(-180, 180);
    }
}

void writeShots(std::ostream& out, Random& random, const dvec3& origin) {
    for (std::size_t shot = 0; shot < shotNames.size(); ++shot) {
        out << (shot > 0 ? "," : "") << R"({"name": ")" << shotNames[shot];
        out << R"(", "fov": )" << random.between(40, 90);
        out << R"(, "shift": )" << (random.chance(0.3) ? random.between(-0.4, 0.4) : 0) << ", ";
        if (shot < 3) {
            writeOrbit(out, random);
        } else if (shot == 3) {
            out << R"("kind": "first_person", "signals": {"crosshair": 1})";
        } else {
            // Above the level, since a fixed camera may clip.
            out << R"("kind": "fixed", "position": )" << origin + random.within({-12, 9, -12}, {12, 11, 12});
            if (shot == 4) {
                out << R"(, "track": true)";
            } else {
                out << R"(, "look_at": )" << origin;
            }
        }
        out << '}';
    }
}

/// Placed cameras are above the level, since they may clip.
void writeCinema(std::ostream& out, Random& random, const dvec3& origin) {
    const auto aloft = [&] { return origin + random.within({-12, 9, -12}, {12, 11, 12}); };
    out << R"(, {"name": "rail", "kind": "rail", "anchor": "cloud", "closed": )" << random.chance(0.5);
    out << R"(, "framing": {"enabled": true}, "points": [)" << aloft();
    for (int point = 0; point < 4; ++point) {
        out << ',' << aloft();
    }
    out << R"(]}, {"name": "best", "kind": "best_of", "hold": 0.5, "shots": ["fixed0", "rail", "orbit2"]},
{"name": "steps", "kind": "sequence", "loop": true, "steps": [{"shot": "best", "hold": 0.4, "style": "cut"},
{"shot": "framed", "hold": 0.3, "seconds": 2}]},
{"name": "tour", "kind": "sequence", "loop": true, "steps": [{"shot": "fixed0", "hold": 0.1, "style": "linear", "seconds": 2},
{"shot": "eye", "hold": 0.1, "style": "covered", "cover": "iris", "seconds": 0.6}]},
{"name": "framed", "roll": 8, "shake": {"metres": 0.3, "degrees": 2}, "framing": {"enabled": true, "screen": [0.3, 0]}},
{"name": "grouped", "group": {"enabled": true, "anchors": ["cloud"], "targets": true, "seconds": 2}},
{"name": "confined", "confiner": {"zone": "pen"}},
{"name": "cutscene", "kind": "external", "position": )"
        << aloft() << R"(, "look_at": )" << origin << '}';
}

std::string randomRig(Random& random, const dvec3& origin) {
    std::ostringstream out;
    out << std::boolalpha << std::fixed;
    out.precision(10);
    out << R"("shots": [)";
    writeShots(out, random, origin);
    writeCinema(out, random, origin);
    out << R"(], "anchors": [{"name": "cloud", "position": )" << origin + dvec3(0, 9, 0) << '}';
    out << R"(], "spans": [{"name": "low", "keys": [{"angle": -5}, {"angle": 20}]}], "zones": [)";
    out << R"({"name": "low", "span": "low", "size": [9, 9, 9], "position": )" << origin + dvec3(7, 0, 7) << '}';
    out << R"(, {"name": "pen", "size": [34, 12, 34], "position": )" << origin << '}';
    for (int zone = 0; zone < 5; ++zone) {
        out << R"(, {"name": "zone)" << zone << R"(", "shot": ")" << shotNames[random.below(shotNames.size())];
        out << R"(", "position": )" << origin + random.within({-10, 0, -10}, {10, 2, 10});
        out << R"(, "fade": )" << (random.chance(0.3) ? 20 : 0);
        out << R"(, "size": )" << random.within(dvec3(3), dvec3(9)) << '}';
    }
    out << R"(], "cues": [{"flag": "dialogue", "shot": "orbit1"}], "blends": {"pairs": [)";
    for (std::size_t shot = 0; shot < shotNames.size(); ++shot) {
        out << (shot > 0 ? "," : "") << R"({"to": ")" << shotNames[shot];
        out << R"(", "style": ")" << styles[random.below(styles.size())];
        out << R"(", "seconds": )" << random.between(1.5, 2.5);
        out << R"(, "inertia": )" << (random.chance(0.3) ? 0.3 : 0) << '}';
    }
    out << R"(], "default": {"seconds": 2}}, "waiting": {"orbit_after": 0.5, "cuts_after": 1, "cameras": [{"name": "vista", "position": )";
    out << origin + dvec3(0, 12, 9) << R"(, "look_at": )" << origin << "}]}";
    return out.str();
}

constexpr std::array genreNames{"driven", "flat", "through", "aiming", "flight", "two", "over", "talk"};

void writeDrivers(std::ostream& out, Random& random) {
    constexpr std::array settings{
        "fov", "distance",        "pivot_height",     "roll",     "shift.x",      "view_height", "near",
        "far", "follow.shoulder", "follow.damping.y", "zoom.min", "shake.degrees"};
    constexpr std::array sources{"speed", "vertical_speed", "pitch", "fear", "dialogue"};
    out << R"("drivers": [)";
    for (std::size_t index = 0, first = random.below(settings.size()); index < 5; ++index) {
        out << (index > 0 ? "," : "") << R"({"setting": ")" << settings[(first + index) % settings.size()];
        out << R"(", "by": ")" << sources[random.below(sources.size())];
        out << R"(", "seconds": )" << random.below(3) << R"(, "keys": [{"at": 0, "value": )" << random.between(-2, 2);
        out << R"(}, {"at": 3, "value": )" << random.between(-30, 90) << "}]}";
    }
    out << ']';
}

std::string rigOfEveryGenre(Random& random) {
    std::ostringstream out;
    writeDrivers(out, random);
    out << R"(, "anchors": [{"name": "cloud", "position": [0, 9, 0]}], "shots": [{"name": "driven", )";
    writeDrivers(out, random);
    out << R"(}, {"name": "flat", "view_height": 12, "confiner": {"zone": "pen", "picture": true}},
{"name": "through", "distance": 15, "collision": {"see_through": true}},
{"name": "aiming", "strafe": true, "aim": {"enabled": true}, "follow": {"shoulder": 0.7}},
{"name": "flight", "kind": "rail", "seconds": 1, "once": true, "points": [[0, 9, 0], [9, 3, 0], [9, 3, 9]],
 "keys": [{"at": 0, "track": true}, {"at": 0.6, "look_at": [9, 3, 0], "fov": 20, "roll": 30}]},
{"name": "two", "kind": "pair", "with": "cloud"}, {"name": "over", "kind": "pair", "with": "cloud", "favours": "other"},
{"name": "talk", "kind": "sequence", "once": true, "steps": [{"shot": "two", "hold": 0}, {"shot": "over", "hold": 0.3}]}],
"zones": [{"name": "pen", "size": [34, 12, 34], "position": [0, 0, 0], "lock": true, "when": ["dialogue"]}])";
    return out.str();
}

void addRandomShapes(Level& level, Random& random) {
    level.floor(random.chance(0.2) ? tag::rooftop : tag::ground);
    for (int count = 0; count < 24; ++count) {
        const std::array<dvec3, 4> sizes{{{0.15, 6, 0.15}, {6, 5, 0.05}, {2, 3, 2}, {5, 0.1, 5}}};
        // Compilers differ in which operand they work out first.
        dvec3 size = sizes[random.below(sizes.size())];
        size *= random.between(0.6, 1.3);
        const dvec3 center = random.within({-halfWidth, 0, -halfWidth}, {halfWidth, 3, halfWidth});
        dquat rotation = turnAbout({0, 1, 0}, random.between(0, 180));
        if (random.chance(0.3)) {
            rotation *= turnAbout({1, 0, 0}, random.between(0, 50));
        }
        if (glm::length(dvec2(center.x, center.z)) > 0.5 + glm::length(size) / 2) {
            level.box(center, size, random.chance(0.1) ? tag::foliage : 0, rotation);
        }
    }
}

bool bodyFits(const Level& level, const dvec3& feet) {
    for (const double height : {0.4, 0.75, 1.1, 1.45}) {
        if (level.clearance(feet + dvec3(0, height, 0)) < 0.35) {
            return false;
        }
    }
    return true;
}

} // namespace

RandomGame::RandomGame(unsigned seed, const dvec3& origin) : random_(seed), origin_(origin) {
    rigMembers = randomRig(random_, origin);
    game.director = Director(rigOf(rigMembers));
    game.level.origin = origin;
    addRandomShapes(game.level, random_);
    game.input.aspect = random_.chance(0.3) ? 32.0 / 9 : 16.0 / 9;
    game.input.hasVelocity = random_.chance(0.5);
}

RandomGame RandomGame::ofEveryGenre(unsigned seed) {
    RandomGame random(seed);
    random.mixesGenres_ = true;
    random.rigMembers = rigOfEveryGenre(random.random_);
    random.game.director = Director(rigOf(random.rigMembers));
    return random;
}

void RandomGame::changeGenre() {
    game.shots.assign(1, genreNames[random_.below(genreNames.size())]);
    fear_[0].value = random_.between(-1, 4);
    game.input.parameters = fear_;
    game.input.otherShoulder = random_.chance(0.5);
    game.input.skip = random_.chance(0.1);
}

void RandomGame::decide() {
    Input& input = game.input;
    input.dt = calm ? tick : random_.between(0.004, 0.034);
    if (!calm && random_.chance(0.01)) {
        input.dt = random_.chance(0.2) ? 5 : 0;
    }
    untilChange_ -= input.dt;
    if (untilChange_ <= 0) {
        changeMind();
        if (mixesGenres_) {
            changeGenre();
        }
    }
    walk();
    if (!calm && random_.chance(0.02)) {
        input.mouse = {random_.between(-900, 900), random_.between(-400, 400)};
    }
    clock_ += input.dt;
    cloud_[0] = {"cloud", plain(origin_ + dvec3(sine(clock_ * 20), 9, 0)), {}};
    input.anchors = cloud_;
    jolt_[0] = {plain(origin_), 0.5};
    input.impulses = std::span(jolt_).first(!calm && input.dt > 0 && random_.chance(0.02) ? 1 : 0);
    if (!calm && random_.chance(0.003)) {
        input.teleport = true;
        place_ = dvec3(0);
    }
    game.feet = origin_ + place_;
}

void RandomGame::changeMind() {
    Input& input = game.input;
    const bool rests = random_.chance(0.1);
    untilChange_ = rests ? 2 : random_.between(0.1, 1.2);
    course_ += random_.between(-100, 100);
    speed_ = rests || random_.chance(0.1) ? 0 : random_.between(1, 7);
    input.move = {0, speed_ / 7};
    input.stick = {};
    input.buttons = {};
    if (rests) {
        return;
    }
    if (random_.chance(0.5)) {
        input.stick = {random_.between(-1, 1), random_.between(-1, 1)};
    }
    input.zoom = random_.chance(0.2) ? random_.between(-2, 2) : 0;
    input.buttons = {random_.chance(0.15), !calm && random_.chance(0.1), random_.chance(0.1)};
    game.flags.assign(random_.chance(0.1) ? 1 : 0, "dialogue");
    if (random_.chance(0.4)) {
        const std::size_t count = random_.below(2);
        game.shots.assign(count, shotNames[random_.below(shotNames.size())]);
    }
    if (random_.chance(0.2)) {
        game.shots.assign(1, cinemaNames[random_.below(cinemaNames.size())]);
    }
    game.targets.resize(random_.below(4));
    for (Target& target : game.targets) {
        const dvec3 place = random_.within({-halfWidth, 0, -halfWidth}, {halfWidth, 4, halfWidth});
        target = {static_cast<std::int64_t>(random_.below(1000000)), plain(origin_ + place)};
    }
    constexpr std::array states{SubjectState::Run,  SubjectState::Run,   SubjectState::Run,
                                SubjectState::Jump, SubjectState::Crawl, SubjectState::Swim};
    if (place_.y == 0) {
        input.state = states[random_.below(states.size())];
        airborne_ = 0;
    }
}

void RandomGame::walk() {
    Input& input = game.input;
    const double seconds = std::min(input.dt, 0.05);
    dvec3 next = place_ + heading(course_) * (speed_ * seconds);
    if (input.state == SubjectState::Jump) {
        airborne_ += seconds;
        next.y = std::max(airborne_ * (5 - 6 * airborne_), 0.0);
    }
    const dvec3 before = place_;
    if (glm::length(next) < halfWidth && bodyFits(game.level, origin_ + next)) {
        place_ = next;
    } else {
        course_ += 20;
        airborne_ -= seconds;
    }
    input.forward = plain(heading(course_));
    input.velocity = plain(seconds > 0 ? (place_ - before) / seconds : dvec3(0));
}

} // namespace sightline::test
