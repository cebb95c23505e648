#include "fixture.h"

/// A camera that cannot give way has the subject pass right below it.
namespace sightline::test {
namespace {

/// The yard ends at z = 10, and the subject starts in its middle.
Rig yardRig(int pitch, int ceiling) {
    return rigOf(R"("shots": [{"name": "follow", "confiner": {"zone": "yard"}, "pitch": )" + std::to_string(pitch) +
                 R"(}], "zones": [{"name": "yard", "size": [20, )" + std::to_string(2 * ceiling) + ", 20]}]");
}

void expectWatchedFor(double seconds, Game& game) {
    game.run(seconds, [&] { ASSERT_TRUE(game.inFrame(game.feet + pivot)); });
}

TEST(PassingBelow, ASubjectThatLeavesAConfinerStaysInThePicture) {
    Random random(7);
    for (int trial = 0; trial < 24; ++trial) {
        SCOPED_TRACE(trial);
        const int ceiling = random.chance(0.5) ? 3 : 20;
        Game game(yardRig(static_cast<int>(random.between(0, 40)), ceiling));
        const double speed = random.between(1.5, 8);
        game.velocity = heading(180 + random.between(-4, 4)) * speed;
        game.run(18 / speed, [&] {
            ASSERT_TRUE(game.inFrame(game.feet + pivot));
            ASSERT_GT(glm::distance(game.eye(), game.feet + pivot), 1);
            ASSERT_LE(game.eye().y, ceiling + 1e-6);
            ASSERT_LE(game.eye().z, 10 + 1e-6);
        });
        EXPECT_NEAR(angleGap(game.viewYaw(), 180), 0, 10);
    }
}

TEST(PassingBelow, TheSubjectIsKeptAtAnyFrameRateAndSpeedOfTime) {
    Random random(11);
    for (const double rate : {24.0, 30.0, 144.0, 240.0}) {
        for (const double timeScale : {0.25, 1.0, 2.0}) {
            for (const int ceiling : {3, 20}) {
                SCOPED_TRACE(testing::Message() << rate << " Hz, time at " << timeScale << ", ceiling " << ceiling);
                Game game(yardRig(static_cast<int>(random.between(0, 40)), ceiling));
                game.input.realDt = 1 / rate;
                game.input.dt = timeScale / rate;
                const double speed = random.between(3, 8);
                game.velocity = heading(180 + random.between(-4, 4)) * speed;
                expectWatchedFor(18 / speed, game);
                EXPECT_NEAR(angleGap(game.viewYaw(), 180), 0, 10);
            }
        }
    }
}

TEST(PassingBelow, TheWayRoundANotchIsNoFasterThanTheViewCanTurn) {
    for (const double z : {-1.0, 0.0, 0.2, 2.0}) {
        SCOPED_TRACE(z);
        Game game(rigOf(R"("shots": [{"name": "follow", "confiner": {"zone": "yard", "slowing": 0}}],
            "zones": [{"name": "yard", "shape": "prism", "size": [20, 20, 20],
                       "points": [[-10, -10], [10, -10], [10, 10], [2, 10], [2, 0], [-2, 0], [-2, 10], [-10, 10]]}])"));
        game.input.player.automaticSwings = false;
        game.feet = {-6, 0, z};
        game.velocity = {2, 0, 0};
        expectWatchedFor(6, game);
        game.velocity = {0, 0, 0};
        expectWatchedFor(4, game);
        EXPECT_LT(game.record.largestTurn, 240 * tick);
        EXPECT_NEAR(game.eye().x, 6, 0.2);
    }
}

TEST(PassingBelow, ACameraThatKeepsPaceUnderACeilingDoesNotTurnRound) {
    Game game(rigOf(R"("shots": [{"name": "follow", "distance": 3, "pitch": 40, "confiner": {"zone": "hall"}}],
        "zones": [{"name": "hall", "size": [200, 4, 200]}])"));
    game.velocity = {0, 0, 8};
    expectWatchedFor(5, game);
    EXPECT_NEAR(angleGap(game.viewYaw(), 0), 0, 1);
}

TEST(PassingBelow, ASubjectThatRunsOnTheSpotIsNotTurnedFrom) {
    Game game(yardRig(15, 3));
    game.feet = {0, 0, 8.5};
    game.input.velocity = {0, 0, 6};
    game.input.hasVelocity = true;
    expectWatchedFor(2, game);
    EXPECT_NEAR(angleGap(game.viewYaw(), 0), 0, 1);
}

TEST(PassingBelow, TheViewComesBackGentlyFromASubjectThatStopsShort) {
    Game game(yardRig(15, 20));
    game.velocity = {0, 0, 6};
    expectWatchedFor(8.8 / 6, game);
    game.velocity = {0, 0, 0};
    expectWatchedFor(0.1, game);
    game.record = {};
    expectWatchedFor(4, game);
    EXPECT_LT(game.record.largestTurn, 120 * tick);
    EXPECT_NEAR(angleGap(game.viewYaw(), 0), 0, 1);
}

TEST(PassingBelow, ASmallSubjectIsFilmedAsALargeOneIs) {
    const auto pitchAbove = [](double scale) {
        Game game(rigOf(R"("shots": [{"name": "follow", "confiner": {"zone": "yard", "slowing": 0}}],
            "zones": [{"name": "yard", "size": [20, 20, 20]}])"));
        game.input.height = 1.8 * scale;
        game.feet = {0, 0, 10 - scale};
        game.run(1);
        return game.viewPitch();
    };
    EXPECT_NEAR(pitchAbove(0.1), pitchAbove(1), 1);
}

TEST(PassingBelow, AnAimingCameraStaysLevelAsItIsBackedUpTo) {
    Game game(rigOf(R"("shots": [{"name": "follow", "pitch": 0, "distance": 2.5, "aim": {"enabled": true},
        "confiner": {"zone": "yard"}}], "zones": [{"name": "yard", "size": [20, 40, 20]}])"));
    game.velocity = {0, 0, 2};
    game.run(4.4, [&] { ASSERT_NEAR(game.viewPitch(), 0, 0.1); });
}

TEST(PassingBelow, AStickThatIsHeldTowardTheCameraLeadsOnPastIt) {
    for (const Rig& rig : {yardRig(15, 20), shotRig(R"("kind": "fixed", "position": [0, 4, 10], "track": true)"),
                           shotRig(R"("kind": "rail", "points": [[-9, 4, 10], [9, 4, 10]])")}) {
        Game game(rig);
        game.step();
        game.input.move = {0, -1};
        game.run(4, [&] { game.velocity = vec(game.frame.moveForward) * -5.0; });
        EXPECT_NEAR(game.feet.z, 20, 1);
        game.input.move = {0, 0};
        EXPECT_GT(game.step().moveForward.z, 0.9);
    }
}

} // namespace
} // namespace sightline::test
