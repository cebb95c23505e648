#include "fixture.h"

/// What belongs to the player: the view that shots hand on, the controls, the settings, and first person.
namespace sightline::test {
namespace {

Game playing(const std::string& blend = R"("style": "cut")") {
    Game game(rigOf(R"("shots": [{"name": "follow", "signals": {"arm_weight": 0.7, "reticle": 1}},
        {"name": "high", "pitch": 30, "distance": 8},
        {"name": "stage", "heading": 90, "yaw_range": 20},
        {"name": "side", "kind": "fixed", "position": [10, 2, 0], "look_at": [0, 2, 0]},
        {"name": "eye", "kind": "first_person", "eye_offset": [0, 0.1, -0.2], "signals": {"arm_weight": 1}}],
        "cues": [{"flag": "dialogue", "shot": "follow"}], "blends": {"default": {)" +
                    blend + "}}"));
    game.step();
    return game;
}

double moveYaw(const Game& game) {
    return yawOf(vec(game.frame.moveForward));
}

TEST(Controls, SurviveACutOrBlendUntilTheStickIsReleased) {
    for (const char* rule : {R"("style": "cut")", R"("style": "linear")", R"("style": "covered")"}) {
        Game game = playing(rule);
        game.input.move = {0, 1};
        game.step();
        game.shots = {"side"};
        game.run(1, [&] { EXPECT_NEAR(moveYaw(game), 0, 1e-9); });
        game.input.move = {};
        game.step();
        EXPECT_NEAR(moveYaw(game), 90, 1e-9);
    }
}

TEST(Controls, LetGoWhenTheStickTurnsThirtyDegrees) {
    Game game = playing();
    game.input.move = {0, 1};
    game.shots = {"side"};
    game.step();
    game.input.move = {sine(29), cosine(29)};
    game.step();
    EXPECT_NEAR(moveYaw(game), 0, 1e-9);
    game.input.move = {sine(31), cosine(31)};
    game.step();
    EXPECT_NEAR(moveYaw(game), 90, 1e-9);
}

TEST(Controls, HeldTheyTurnAsFarAsLookInputTurnsTheView) {
    Game game = playing();
    game.input.move = {0, 1};
    game.shots = {"stage"};
    game.step();
    game.input.mouse = {100, 0};
    game.step();
    EXPECT_NEAR(moveYaw(game), -15, 1e-9);
    game.input.mouse = {100, 0};
    game.step();
    EXPECT_NEAR(moveYaw(game), -20, 1e-9);
}

TEST(View, IsHandedOnAsYawAndOffsetsEvenAcrossAFixedShot) {
    Game game = playing();
    game.input.mouse = {-200, -20};
    game.input.zoom = 1;
    game.run(2);
    game.shots = {"side"};
    game.step();
    game.shots = {"high"};
    game.step();
    EXPECT_NEAR(game.frame.yaw, 30, 1e-9);
    EXPECT_NEAR(game.frame.pitch, 33, 1e-9);
    EXPECT_NEAR(game.frame.distance, 7, 1e-9);
}

TEST(View, HeadingIsSetOnEntryAndLimitsYaw) {
    Game game = playing();
    game.shots = {"stage"};
    EXPECT_NEAR(game.step().yaw, 90, 1e-9);
    game.input.mouse = {-2000, 0};
    EXPECT_NEAR(game.step().yaw, 110, 1e-9);
    game.input.stick = {1, 0};
    EXPECT_NEAR(game.run(3).yaw, 70, 1e-9);
}

TEST(View, AutomaticSwingDoesNotFightAHeading) {
    Game game = playing();
    game.shots = {"stage"};
    game.velocity = heading(60) * 5.0;
    game.run(5, [&] { EXPECT_NEAR(game.frame.yaw, 90, 1e-9); });
}

TEST(View, IsAllThatASavedGameNeeds) {
    for (const char* shot : {"follow", "stage", "eye"}) {
        SCOPED_TRACE(shot);
        Game game = playing();
        game.shots = {shot};
        game.step();
        game.input.mouse = {100, -40};
        game.input.zoom = -2;
        game.run(3);

        Game loaded = playing();
        loaded.shots = {shot};
        loaded.director.setView(game.director.view());
        EXPECT_TRUE(loaded.step().cut);
        EXPECT_TRUE(isNear(loaded.eye(), game.eye()));
        EXPECT_TRUE(isNear(loaded.look(), game.look()));
    }
}

TEST(View, DirectorsShareARigEachWithItsPlayersSettings) {
    const Rig rig;
    Game one(rig);
    Game two(rig);
    two.input.player = {2, true, true, 10, false};
    for (Game* game : {&one, &two}) {
        game->input.mouse = {100, 20};
        game->step();
    }
    EXPECT_TRUE(isNear({one.frame.yaw, one.frame.pitch, one.frame.fov}, {-15, 12, 60}));
    EXPECT_TRUE(isNear({two.frame.yaw, two.frame.pitch, two.frame.fov}, {30, 21, 70}));
    two.velocity = {0, 0, -5};
    EXPECT_NEAR(two.run(6).yaw, 30, 1e-9);
}

TEST(View, SurvivesAnEditOfTheRig) {
    Game game;
    game.input.mouse = {100, -20};
    game.step();
    game.director.setRig(orbitRig(R"("distance": 7, "pitch": 25)"));
    game.step();
    EXPECT_TRUE(isNear({game.frame.yaw, game.frame.pitch, game.frame.distance}, {-15, 28, 7}));
}

TEST(FirstPerson, KeepsTheViewOnEntryAndDressesTheFrame) {
    Game game = playing();
    game.input.mouse = {-200, 0};
    game.step();
    EXPECT_FALSE(game.frame.hasBodyForward);
    EXPECT_FALSE(game.frame.hideHead);
    game.shots = {"eye"};
    game.step();
    EXPECT_TRUE(isNear(game.eye(), {0, 1.65, 0}));
    EXPECT_NEAR(game.viewYaw(), 30, 1e-6);
    EXPECT_NEAR(game.viewPitch(), 15, 1e-6);
    EXPECT_EQ(game.frame.perspective, Perspective::First);
    EXPECT_TRUE(game.frame.hasBodyForward);
    EXPECT_TRUE(isNear(vec(game.frame.bodyForward), heading(30)));
    EXPECT_TRUE(game.frame.hideHead);
    EXPECT_EQ(game.frame.subjectFade, 0);
    EXPECT_EQ(game.signal("arm_weight"), 1);
    EXPECT_EQ(game.signal("reticle"), 0);
}

TEST(FirstPerson, HasItsOwnLookRatesAndLimits) {
    Game game = playing();
    game.shots = {"eye"};
    game.step();
    game.input.mouse = {100, 100};
    game.step();
    EXPECT_NEAR(game.viewYaw(), -8, 1e-6);
    EXPECT_NEAR(game.viewPitch(), 7, 1e-6);
    game.input.stick = {0.5, 1};
    game.run(1);
    EXPECT_NEAR(game.viewYaw(), -118, 1e-6);
    EXPECT_NEAR(game.viewPitch(), -85, 1e-6);
}

TEST(FirstPerson, RidesTheHeadAndLeansTowardIt) {
    Game game = playing();
    game.shots = {"eye"};
    game.input.reset = true;
    game.input.hasHead = true;
    game.input.headPosition = {0.1, 1.6, 0};
    game.input.headRotation = {0, 3 * sine(45), 0, 3 * cosine(45)};
    game.step();
    EXPECT_TRUE(isNear(game.eye(), {-0.1, 1.7, 0}));
    EXPECT_NEAR(game.viewYaw(), 0.12 * 90, 1e-6);
}

TEST(FirstPerson, StaysOnTheBodysSideOfAWallThatTheHeadPokesThrough) {
    Game game = playing();
    game.level.box({0, 2, -0.4}, {10, 10, 0.02});
    game.shots = {"eye"};
    game.input.hasHead = true;
    game.input.headPosition = {0, 1.6, -0.5};
    game.input.stick = {1, 0};
    game.run(2, [&] { EXPECT_GT(game.eye().z, -0.39); });
    EXPECT_EQ(game.record.clipped, 0);
}

TEST(FirstPerson, LeavingParksTheOrbitBehindTheSubjectEvenInMidBlend) {
    for (const double seconds : {0.1, 1.0}) {
        Game game = playing("");
        game.input.mouse = {0, -100};
        game.step();
        game.shots = {"eye"};
        game.run(seconds, [&] { EXPECT_EQ(game.frame.subjectFade, 0); });
        game.input.forward = plain(heading(50));
        game.flags = {"dialogue"};
        game.run(1);
        EXPECT_EQ(game.frame.perspective, Perspective::Third);
        EXPECT_NEAR(game.frame.yaw, 50, 1e-6);
        EXPECT_NEAR(game.frame.pitch, 15, 1e-6);
        EXPECT_EQ(game.record.cuts, 1);
    }
}

TEST(View, IsWithinATighterSpanFromTheFirstFrame) {
    Game game(rigOf(R"("spans": [{"name": "low", "keys": [{"angle": -5, "speed": 1}, {"angle": 10, "speed": 1}]}],
    "zones": [{"name": "hall", "span": "low"}])"));
    EXPECT_NEAR(game.step().pitch, 10, 1e-9);
}

TEST(View, KeepsItsZoomThroughAShotThatAllowsLess) {
    Game game(rigOf(R"("shots": [{"name": "follow"}, {"name": "far", "distance": 9}])"));
    game.step();
    game.input.zoom = -4;
    game.run(1);
    game.shots = {"far"};
    game.run(1);
    game.shots.clear();
    EXPECT_NEAR(game.run(2).distance, 9, 0.01);
}

TEST(View, CentresThoughTheMouseTwitchesAsTheButtonGoesDown) {
    Game game;
    game.step();
    game.input.forward = {1, 0, 0};
    game.input.buttons.center = true;
    game.input.mouse = {1, 1};
    EXPECT_NEAR(game.run(0.5).yaw, -90, 0.01);
}

TEST(View, LeavesAHeadingWithNoRangeToSwingBehindTheSubject) {
    Game game(orbitRig(R"("heading": 0)"));
    game.velocity = heading(30) * 6.0;
    EXPECT_NEAR(game.run(1.9).yaw, 0, 0.01);
    EXPECT_NEAR(game.run(6).yaw, 30, 0.5);
}

TEST(View, GainsNoUnseenPitchInACrawl) {
    Game game;
    game.input.state = SubjectState::Crawl;
    game.input.stick = {0, -1};
    game.run(1);
    game.input.stick = {};
    game.input.state = SubjectState::Idle;
    EXPECT_NEAR(game.run(2).pitch, 15, 0.01);
}

TEST(View, OfASwimmerTakesNoNoticeOfWaterOverhead) {
    Game game;
    game.level.box({0, 0, 0}, {40, 2.7, 40}, tag::water);
    game.level.box({0, 10, 0}, {40, 1, 40}, tag::water);
    game.input.state = SubjectState::Swim;
    EXPECT_NEAR(game.run(1).pivot.y, 1.35 + 0.6, 0.01);
}

} // namespace
} // namespace sightline::test
