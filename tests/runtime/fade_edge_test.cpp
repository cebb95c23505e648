#include "fixture.h"

/// Stepping over a fade zone's side never moves the picture at once, whatever else is going on.
namespace sightline::test {
namespace {

TEST(FadeEdge, ACameraThatAWallHeldInDuringABlendIsNotLetGoAtOnce) {
    Game game(rigOf(R"("shots": [{"name": "follow", "pitch": 0, "distance": 8},
        {"name": "side", "pitch": 0, "distance": 8, "heading": 90},
        {"name": "high", "kind": "fixed", "position": [0, 9, -9], "track": true}],
        "zones": [{"name": "all", "shot": "side", "size": [60, 60, 60], "when": ["turn"]},
                  {"name": "strip", "shot": "high", "position": [0, 0, -5], "size": [9, 9, 9], "fade": 20}],
        "blends": {"default": {"style": "linear", "seconds": 4}})"));
    game.step();
    game.flags = {"turn"};
    game.run(2);
    // It comes between the subject and the middle of the blend, and leaves both shots clear.
    game.level.box(pivot + (game.eye() - pivot) * 0.35, {1.5, 6, 1.5});
    game.run(0.1);
    ASSERT_LT(glm::distance(game.eye(), pivot), 2.5);
    game.level.world.move(0, {{0, -100, 0}});
    game.record = {};
    game.velocity = {0, 0, -3};
    game.run(0.3);
    EXPECT_STREQ(game.frame.showing, "high");
    EXPECT_LT(game.record.largestMove, 0.3);
}

TEST(FadeEdge, AShotThatFadesInOverItsEarlierSelfIsBlendedToWhenWhatLayBetweenGoes) {
    Game game(rigOf(R"("shots": [{"name": "follow", "heading": 0}, {"name": "far", "distance": 7}],
        "zones": [{"name": "hall", "shot": "far", "position": [0, 0, -6], "size": [30, 30, 10], "fade": 100},
                  {"name": "porch", "shot": "follow", "position": [0, 0, -11], "size": [4, 9, 4], "fade": 200}],
        "blends": {"default": {"style": "linear", "seconds": 1}})"));
    game.input.player.automaticSwings = false;
    game.input.stick = {1, 0};
    game.run(0.6);
    game.input.stick = {};
    game.run(1);
    ASSERT_GT(std::abs(angleGap(game.viewYaw(), 0)), 45);
    game.record = {};
    game.velocity = {0, 0, -3};
    game.run(4);
    EXPECT_EQ(game.record.cuts, 0);
    EXPECT_LT(game.record.largestTurn, 5);
}

} // namespace
} // namespace sightline::test
