#include "fixture.h"

/// What the camera does while the player is idle.
namespace sightline::test {
namespace {

const char* const cameras = R"(
    {"name": "hills", "position": [10, 9, 0], "scale": "macro"},
    {"name": "sea", "position": [20, 9, 0], "scale": "macro"},
    {"name": "door", "position": [0, 1, 9], "scale": "micro", "unless": ["open"]},
    {"name": "distant", "position": [41, 0, 0], "scale": "micro"})";

Game idling(const std::string& list = cameras) {
    Game game(rigOf(R"("shots": [{"name": "follow"}, {"name": "stage", "heading": 90},
        {"name": "eye", "kind": "first_person"}, {"name": "fixed", "kind": "fixed"}],
        "cues": [{"flag": "dialogue", "shot": "follow"}],
        "zones": [{"name": "shrine", "position": [0, 1, -20], "allow_waiting": false}],
        "waiting": {"cameras": [)" +
                    list + "]}"));
    game.level.floor();
    return game;
}

/// What shows in the middle of each of the next turns.
std::vector<std::string> turns(Game& game, int count) {
    game.input.dt = 0.1;
    game.run(17.5);
    std::vector<std::string> names;
    names.reserve(static_cast<std::size_t>(count));
    for (int turn = 0; turn < count; ++turn) {
        names.emplace_back(game.run(5).shot);
    }
    return names;
}

TEST(Waiting, AfterTenSecondsDrawsOutAndCirclesWithTheWholeFigureInFrame) {
    Game game = idling("");
    game.level.box({5, 5, 0}, {1, 10, 30});
    EXPECT_EQ(game.run(10 - tick).state, CameraState::Following);
    EXPECT_EQ(game.step().state, CameraState::Waiting);
    EXPECT_GT(game.run(4).distance, 6);
    double circled = 0;
    game.run(46, [&] {
        circled += angleGap(game.frame.yaw, game.previous.yaw);
        ASSERT_TRUE(game.inFrame({0, 0, 0}) && game.inFrame({0, 1.8, 0}));
        ASSERT_LT(game.eye().x, 4.5);
    });
    EXPECT_GT(circled, 360);
    EXPECT_EQ(game.record.cuts, 1);
    EXPECT_EQ(game.record.clipped, 0);
}

TEST(Waiting, CutsOnTimeWhateverShotIsLive) {
    for (const char* shot : {"follow", "eye", "fixed"}) {
        Game game = idling();
        game.shots = {shot};
        EXPECT_STREQ(game.run(20 - tick).shot, shot);
        EXPECT_TRUE(game.step().cut);
        EXPECT_TRUE(isNear(game.eye(), {10, 9, 0}));
        EXPECT_EQ(game.frame.state, CameraState::Waiting);
        EXPECT_EQ(game.frame.perspective, Perspective::Third);
        EXPECT_FALSE(game.frame.hideHead);
        EXPECT_STREQ(game.run(5 - tick).shot, "hills");
        EXPECT_TRUE(game.step().cut);
        EXPECT_EQ(game.record.cuts, 3);
    }
}

TEST(Waiting, ScalesAlternateAndAllInRangeGetATurn) {
    Game game = idling();
    EXPECT_EQ(turns(game, 6), (std::vector<std::string>{"hills", "door", "sea", "door", "hills", "door"}));
}

TEST(Waiting, AHintEndsWithItsFlagAndNoneShowsTwiceRunning) {
    Game game = idling();
    game.flags = {"open"};
    EXPECT_EQ(turns(game, 4), (std::vector<std::string>{"hills", "sea", "hills", "sea"}));
}

TEST(Waiting, ALoneCameraStays) {
    Game game = idling(R"({"name": "only"})");
    EXPECT_EQ(turns(game, 3), std::vector<std::string>(3, "only"));
    EXPECT_EQ(game.record.cuts, 2);
}

TEST(Waiting, ACameraMayDriftAndHoldForItsOwnTime) {
    Game game =
        idling(R"({"name": "brief", "position": [0, 3, 0], "look_at": [0, 3, -5], "hold": 2, "drift": [0.5, 0, 0]},
        {"name": "other"})");
    game.run(21);
    EXPECT_TRUE(isNear(game.eye(), {0.5, 3, 0}, 1e-3));
    EXPECT_STREQ(game.run(1).shot, "other");
}

TEST(Waiting, AnyInputEndsItInThatFrame) {
    Game waiting = idling();
    waiting.run(21);
    const std::vector<std::function<void(Game&)>> inputs{
        [](Game& game) { game.input.move = {0, 0.1}; },      [](Game& game) { game.input.stick = {0.1, 0}; },
        [](Game& game) { game.input.mouse = {1, 0}; },       [](Game& game) { game.input.zoom = 0.1; },
        [](Game& game) { game.input.buttons.steer = true; }, [](Game& game) { game.feet.x = 0.02; },
        [](Game& game) { game.flags = {"dialogue"}; }};
    for (const auto& give : inputs) {
        Game game = waiting;
        give(game);
        EXPECT_STREQ(game.step().shot, "follow");
        EXPECT_TRUE(game.frame.cut);
        EXPECT_EQ(game.frame.state, CameraState::Following);
    }
}

TEST(Waiting, CutsBackToTheViewThatThePlayerLeft) {
    for (const char* shot : {"follow", "stage", "eye"}) {
        for (const double mouseUp : {-100.0, 300.0}) {
            SCOPED_TRACE(shot + std::to_string(mouseUp));
            Game game = idling();
            game.shots = {shot};
            game.input.zoom = -1;
            game.run(1);
            game.input.mouse = {200, mouseUp};
            const Frame left = game.run(5);
            game.run(20);
            game.input.move = {0, 1};
            game.step();
            EXPECT_TRUE(isNear(game.eye(), vec(left.position), 1e-3));
            EXPECT_LT(degreesBetween(game.frame.rotation, left.rotation), 0.01);
            EXPECT_TRUE(isNear(vec(game.frame.moveForward), vec(left.moveForward)));
        }
    }
}

TEST(Waiting, CirclingEasesBackToThePlayersView) {
    Game game = idling("");
    game.run(30);
    game.input.move = {0, 1};
    EXPECT_EQ(game.step().state, CameraState::Following);
    game.run(3);
    EXPECT_TRUE(isNear({game.frame.yaw, game.frame.pitch, game.frame.distance}, {0, 15, 5}, 0.01));
    EXPECT_LT(game.record.largestTurn, 10);
    EXPECT_EQ(game.record.cuts, 1);
}

TEST(Waiting, GoesOnWhileTheSubjectTakesASeatAndEndsWhenItActs) {
    Game game;
    game.run(11);
    game.input.state = SubjectState::Sit;
    game.velocity = {1, 0, 0};
    EXPECT_EQ(game.run(1).state, CameraState::Waiting);
    game.velocity = {};
    game.run(1);
    game.input.state = SubjectState::Interact;
    EXPECT_EQ(game.step().state, CameraState::Following);
}

TEST(Waiting, SuspendsAbove) {
    Game game = idling("");
    game.input.stick = {0, -1};
    game.run(1);
    game.input.stick = {};
    EXPECT_EQ(game.run(14).state, CameraState::Waiting);
    EXPECT_EQ(game.frame.fov, 60);
    game.input.move = {0, 1};
    EXPECT_EQ(game.step().state, CameraState::FromAbove);
}

TEST(Waiting, ClockStaysAtZeroUnderACueAndInAZoneThatForbidsIt) {
    Game talking = idling();
    talking.flags = {"dialogue"};
    Game praying = idling();
    praying.feet = {0, 0, -20};
    for (Game* game : {&talking, &praying}) {
        game->input.dt = 0.5;
        EXPECT_EQ(game->run(30).state, CameraState::Following);
        EXPECT_EQ(game->director.idleSeconds(), 0);
    }
}

} // namespace
} // namespace sightline::test
