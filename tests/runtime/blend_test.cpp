#include "fixture.h"

/// The timing of a change of shot: rules, styles, interruptions and covers.
namespace sightline::test {
namespace {

/// Fixed shots that all face -Z, so that the camera's place shows their weights.
Rig fixedShots(const std::string& blends) {
    return rigOf(R"("shots": [
        {"name": "a", "kind": "fixed", "position": [0, 3, 9], "look_at": [0, 3, 0], "fov": 40, "signals": {"dusk": 1}},
        {"name": "b", "kind": "fixed", "position": [10, 3, 9], "look_at": [10, 3, 0], "fov": 80, "shift": [0.2, 0.4]},
        {"name": "c", "kind": "fixed", "position": [0, 13, 9], "look_at": [0, 13, 0]},
        {"name": "orbit"}, {"name": "far", "distance": 9}], "blends": {)" +
                 blends + "}");
}

/// A game that has shown `from`, and is about to change to `to`.
Game changing(const std::string& rule, const char* from = "a", const char* to = "b") {
    Game game(fixedShots(R"("default": {)" + rule + "}"));
    game.shots = {from};
    game.step();
    game.shots = {to};
    game.record = {};
    return game;
}

const char* const linearSecond = R"("style": "linear", "seconds": 1)";
const char* const coveredSecond = R"("style": "covered", "seconds": 1)";

int framesToEnd(Game& game) {
    int frames = 1;
    while (game.step().progress < 1 && frames < 1000) {
        ++frames;
    }
    return frames;
}

TEST(Blend, DefaultEasesInAndOutAndExplainsItself) {
    Game game = changing("");
    game.run(7 * tick);
    EXPECT_NEAR(game.eye().x, 10 * 7.0 / 27, 1e-9);
    EXPECT_NEAR(game.frame.progress, 1.0 / 3, 1e-9);
    EXPECT_STREQ(game.frame.shot, "b");
    EXPECT_STREQ(game.frame.from, "a");
    EXPECT_EQ(framesToEnd(game), 14);
    EXPECT_EQ(game.eye().x, 10);
    EXPECT_EQ(game.step().progress, 0);
    EXPECT_EQ(game.frame.from, nullptr);
    EXPECT_EQ(game.record.events,
              (decltype(Record::events){{Event::Kind::ShotChanged, "b"}, {Event::Kind::BlendEnded, "b"}}));
    EXPECT_EQ(game.record.cuts, 0);
}

TEST(Blend, RuleIsTheExactPairThenToThenFromThenDefault) {
    const Rig rig =
        fixedShots(R"("pairs": [{"from": "a", "to": "*", "seconds": 3}, {"from": "c", "to": "b", "seconds": 1},
        {"from": "*", "to": "b", "seconds": 2}])");
    const auto frames = [&](const char* from, const char* to) {
        Game game(rig);
        game.shots = {from};
        game.step();
        game.shots = {to};
        return framesToEnd(game);
    };
    EXPECT_EQ(frames("c", "b"), 60);
    EXPECT_EQ(frames("a", "b"), 120);
    EXPECT_EQ(frames("a", "c"), 180);
    EXPECT_EQ(frames("b", "c"), 21);
}

TEST(Blend, StylesFollowTheirCurves) {
    const std::vector<std::pair<std::string, double>> atAQuarter{
        {R"("linear")", 0.25},
        {R"("ease_in")", 0.0625},
        {R"("ease_out")", 0.4375},
        {R"("ease_in_out")", 0.15625},
        {R"("hard_in")", 0.015625},
        {R"("hard_out")", 0.578125},
        {R"("cut")", 1},
        {R"("custom", "curve": [[0, 0], [0.25, 0.8], [1, 1]])", 0.8}};
    for (const auto& [style, weight] : atAQuarter) {
        SCOPED_TRACE(style);
        Game game = changing(R"("seconds": 1, "style": )" + style);
        game.run(0.25);
        EXPECT_TRUE(isNear(game.eye(), {10 * weight, 3, 9}));
        EXPECT_NEAR(game.frame.fov, 40 + 40 * weight, 1e-6);
        EXPECT_NEAR(game.frame.shift.y, 0.4 * weight, 1e-6);
        EXPECT_NEAR(game.signal("dusk"), 1 - weight, 1e-6);
        EXPECT_EQ(game.record.cuts, weight == 1 ? 1 : 0);
    }
}

TEST(Blend, BothShotsStayLiveWhileThePlayerLooksAround) {
    Game game = changing(linearSecond, "orbit", "far");
    game.step();
    game.input.stick = {0.5, 0};
    game.run(29 * tick);
    EXPECT_NEAR(game.viewYaw(), -43.5, 1e-6);
    EXPECT_NEAR(glm::distance(game.eye(), dvec3(0, 1.5, 0)), 7, 1e-6);
    game.run(1);
    EXPECT_LT(game.record.largestTurn, 1.51);
}

TEST(Blend, InterruptedTwiceItLeavesFromThePoseLastShown) {
    Game game = changing(linearSecond);
    game.run(0.5);
    game.shots = {"c"};
    game.run(0.5);
    EXPECT_TRUE(isNear(game.eye(), {2.5, 8, 9}));
    // A quarter of that picture is b, so the way back takes three quarters of the time.
    game.shots = {"b"};
    EXPECT_EQ(framesToEnd(game), 45);
    EXPECT_LT(game.record.largestMove, 0.21);
    EXPECT_EQ(game.record.cuts, 0);
}

TEST(Blend, TurningBackIsShorter) {
    Game game = changing(R"("style": "ease_in", "seconds": 1)");
    game.run(0.5);
    game.shots = {"a"};
    EXPECT_EQ(framesToEnd(game), 15);
}

TEST(Blend, AThousandTogglesNeverJump) {
    Game game = changing("");
    for (int toggle = 0; toggle < 1000; ++toggle) {
        game.shots = {toggle % 2 == 0 ? "b" : "a"};
        game.run(tick * (1 + toggle % 7));
    }
    EXPECT_LT(game.record.largestMove, 0.75);
    EXPECT_EQ(game.record.cuts, 0);
    EXPECT_EQ(game.run(0.4).position.x, 0);
}

TEST(Blend, SnapshotTravelsAsFarAsItsShotsDid) {
    const auto carried = [](const char* first, const char* second) {
        Game still = changing(R"("style": "hard_in", "seconds": 100)", first, second);
        still.input.dt = 100 * std::cbrt(0.25);
        still.input.move = {0, 1};
        still.step();
        still.input.dt = tick;
        still.shots = {"c"};
        still.step();
        Game moved = still;
        return moved.stepAt({0, 0, -1}).position.z - still.step().position.z;
    };
    EXPECT_NEAR(carried("orbit", "far"), -1, 1e-3);
    EXPECT_NEAR(carried("orbit", "b"), -0.75, 1e-3);
    EXPECT_NEAR(carried("a", "b"), 0, 1e-3);
}

TEST(Blend, InertiaLetsTheMotionDieAway) {
    const auto nextMove = [](const std::string& inertia) {
        Game game = changing(R"("seconds": 1, "inertia": )" + inertia);
        const double before = game.run(0.5).position.x;
        game.shots = {"c"};
        return game.step().position.x - before;
    };
    EXPECT_NEAR(nextMove("0"), 0, 0.01);
    EXPECT_NEAR(nextMove("0.5"), 15 * tick, 0.03);
}

TEST(Blend, PauseHoldsItUnlessItRunsOnRealTime) {
    for (const bool realTime : {false, true}) {
        Game game = changing(std::string(linearSecond) + R"(, "real_time": )" + (realTime ? "true" : "false"));
        game.run(0.25);
        game.input.dt = 0;
        game.input.realDt = 0.25;
        game.step();
        EXPECT_NEAR(game.step().position.x, realTime ? 7.5 : 2.5, 1e-9);
    }
}

TEST(Blend, RemovingTheLiveShotBlendsFromWhereTheCameraWas) {
    Game game = changing("", "b", "b");
    game.director.setRig(rigOf(R"("shots": [{"name": "other"}])"));
    EXPECT_STREQ(game.step().shot, "other");
    EXPECT_TRUE(isNear(game.eye(), {10, 3, 9}, 0.2));
    game.run(0.4);
    EXPECT_TRUE(isNear(game.eye(), {0, 1.5 + 5 * sine(15), 5 * cosine(15)}));
    EXPECT_EQ(game.record.cuts, 0);
}

TEST(Blend, CarriesOnThroughAnEditOfTheRig) {
    Game game = changing(linearSecond);
    game.run(0.25);
    game.director.setRig(
        rigOf(R"("shots": [{"name": "b", "kind": "fixed", "position": [10, 3, 9], "look_at": [10, 3, 0]}],
        "blends": {"default": {"style": "linear", "seconds": 1}})"));
    EXPECT_NEAR(game.run(0.25).position.x, 5, 1e-9);
    EXPECT_EQ(framesToEnd(game), 30);
}

TEST(Cover, RisesCutsWhileHiddenAndFalls) {
    Game game = changing(coveredSecond);
    EXPECT_NEAR(game.run(0.25).cover, 0.5, 1e-6);
    EXPECT_STREQ(game.frame.coverName, "fade");
    EXPECT_STREQ(game.frame.shot, "b");
    EXPECT_EQ(game.eye().x, 0);
    EXPECT_EQ(game.run(0.25).cover, 1);
    EXPECT_TRUE(game.frame.cut);
    EXPECT_EQ(game.eye().x, 10);
    EXPECT_NEAR(game.run(0.25).cover, 0.5, 1e-6);
    EXPECT_EQ(game.run(0.25).cover, 0);
    EXPECT_EQ(game.frame.progress, 1);
    EXPECT_EQ(game.step().coverName, nullptr);
    EXPECT_EQ(game.record.cuts, 1);
    EXPECT_EQ(game.record.count(Event::Kind::CutPoint), 1);
    EXPECT_EQ(game.record.count(Event::Kind::CoverEnded), 1);
}

TEST(Cover, ChangeBeforeTheCutPointOnlyChangesWhatIsRevealed) {
    Game game = changing(coveredSecond);
    game.run(0.25);
    game.shots = {"c"};
    EXPECT_EQ(game.run(0.25).cover, 1);
    EXPECT_TRUE(isNear(game.eye(), {0, 13, 9}));
    EXPECT_EQ(game.run(0.5).cover, 0);
    EXPECT_EQ(game.record.cuts, 1);
}

TEST(Cover, ChangeAfterTheCutPointIsAPlainCut) {
    Game game = changing(coveredSecond);
    game.run(0.75);
    game.shots = {"c"};
    EXPECT_TRUE(game.step().cut);
    EXPECT_TRUE(isNear(game.eye(), {0, 13, 9}));
    EXPECT_EQ(game.run(0.25).cover, 0);
    EXPECT_EQ(game.record.count(Event::Kind::CutPoint), 1);
}

TEST(Cover, IsAPlainCutInAGameThatCannotDrawOne) {
    Game game = changing(coveredSecond);
    game.input.canCover = false;
    EXPECT_TRUE(game.step().cut);
    EXPECT_EQ(game.frame.cover, 0);
    EXPECT_EQ(game.eye().x, 10);
}

TEST(Cover, HidesTheCutEvenInAHitch) {
    Game game = changing(coveredSecond);
    game.input.dt = 5;
    EXPECT_TRUE(game.step().cut);
    EXPECT_EQ(game.frame.cover, 1);
    EXPECT_EQ(game.step().cover, 0);
}

} // namespace
} // namespace sightline::test
