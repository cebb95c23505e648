#include "fixture.h"

namespace sightline::test {
namespace {

const dvec3 head(0, 1.5, 0);
const std::string tracking = R"("kind": "fixed", "position": [0, 4, 10], "track": true, )";

Rig shotRig(const std::string& members) {
    return rigOf(R"("shots": [{"name": "only", )" + members + "}]");
}

TEST(Framing, PutsTheSubjectAtItsPlaceWithALevelHorizon) {
    for (const std::string& kind : {tracking, std::string()}) {
        Game game(shotRig(kind + R"("shift": [0.1, 0], "framing": {"enabled": true, "screen": [0.4, -0.3]})"));
        game.step();
        EXPECT_NEAR(game.onScreen(head).x, 0.4, 1e-6);
        EXPECT_NEAR(game.onScreen(head).y, -0.3, 1e-6);
        EXPECT_NEAR(glm::cross(game.look(), game.cameraUp()).y, 0, 1e-9);
    }
}

TEST(Framing, RestsInTheDeadZoneAndNeverPassesTheHardLimit) {
    for (const std::string& kind : {tracking, std::string(R"("leash": {"enabled": false}, )")}) {
        Game game(shotRig(
            kind + R"("framing": {"enabled": true, "dead_zone": [0.2, 0.2], "soft_zone": [0.3, 0.3], "seconds": 2})"));
        const Frame start = game.step();
        game.velocity = {1, 0, 0};
        game.run(0.8);
        EXPECT_TRUE(isNear(game.eye(), vec(start.position)));
        EXPECT_LT(degreesBetween(game.frame.rotation, start.rotation), 0.15);
        game.velocity = {12, 0, 0};
        game.run(0.5);
        EXPECT_NEAR(game.onScreen(game.feet + head).x, 0.3, 1e-3);
        game.velocity = {};
        game.run(5);
        EXPECT_NEAR(game.onScreen(game.feet + head).x, 0.2, 1e-3);
    }
}

TEST(Group, KeepsAnchorsAndTargetsInViewByDistanceOrByLens) {
    for (const std::string method : {"distance", "fov"}) {
        Game game(rigOf(R"("anchors": [{"name": "friend", "position": [7, 1, 2]}], "shots": [{"name": "both", "fov": 30,
"group": {"enabled": true, "anchors": ["friend"], "targets": true, "method": ")" +
                        method + R"("}}])"));
        game.targets = {{1, {-6, 3, -4}}, {2, {90, 0, 0}}};
        game.input.stick = {0.5, 0};
        game.run(4, [&] {
            for (const dvec3& point : {dvec3(0), dvec3(7, 1, 2), dvec3(-6, 3, -4)}) {
                ASSERT_TRUE(game.inFrame(point)) << method;
            }
        });
        EXPECT_EQ(game.frame.fov > 30, method == "fov");
        EXPECT_LT(game.frame.distance, method == "fov" ? 15 : 40);
    }
}

TEST(Confiner, KeepsTheCameraInsideAndSlowsItAtTheEdge) {
    for (const std::string shape :
         {R"("box")", R"("sphere")", R"("prism", "points": [[-8, -8], [8, -8], [8, 8], [-8, 8]])"}) {
        Game game(rigOf(R"("shots": [{"name": "held", "pitch": 0, "confiner": {"zone": "room"}}],
"zones": [{"name": "room", "position": [0, 1.5, 0], "size": [16, 16, 16], "shape": )" +
                        shape + "}]"));
        game.velocity = {0, 0, 2};
        game.run(0.9);
        EXPECT_NEAR(game.frame.position.z - game.previous.position.z, 2 * tick, 1e-4);
        game.run(0.6);
        EXPECT_LT(game.frame.position.z - game.previous.position.z, 1.4 * tick);
        game.run(1.2);
        EXPECT_NEAR(game.eye().z, 7.75, 0.2501) << shape;
        EXPECT_TRUE(game.inFrame(game.feet + head));
    }
}

TEST(Shake, IsSeededScaledByThePlayerAndFeedsBackIntoNothing) {
    Game steady(shotRig(R"("kind": "orbit")"));
    Game shaken(shotRig(R"("shake": {"metres": 0.2, "degrees": 3, "frequency": 2})"));
    double most = 0;
    for (Game* game : {&steady, &shaken}) {
        game->velocity = {3, 0, -3};
    }
    shaken.run(3, [&] { most = std::max(most, glm::distance(vec(steady.step().position), shaken.eye())); });
    EXPECT_NEAR(most, 0.2, 0.1);
    shaken.input.player.shake = 0;
    EXPECT_TRUE(isSame(shaken.step(), steady.step()));
}

TEST(Shake, AnImpulseFallsOffWithDistanceAndDiesAway) {
    const auto throwOf = [](double distance) {
        Game game(shotRig(R"("kind": "fixed", "position": [0, 3, 0])"));
        game.step();
        const std::array impulses{Impulse{{distance, 3, 0}, 0.2, 20, 0.5}};
        game.input.impulses = impulses;
        double most = 0;
        game.run(0.5, [&] {
            game.input.impulses = {};
            most = std::max(most, glm::distance(game.eye(), {0, 3, 0}));
        });
        game.step();
        EXPECT_TRUE(isNear(game.eye(), {0, 3, 0}));
        return most;
    };
    EXPECT_NEAR(throwOf(0), 0.18, 0.03);
    EXPECT_NEAR(throwOf(10), throwOf(0) / 4, 1e-9);
    EXPECT_EQ(throwOf(20), 0);
}

TEST(Anchors, CarryZonesAndCamerasAndOtherwiseStandWherePlaced) {
    Game game(rigOf(R"("anchors": [{"name": "ship", "position": [10, 0, 0]}, {"name": "bird", "position": [0, 9, 0]}],
"shots": [{"name": "watch", "kind": "fixed", "position": [0, 2, 9], "look_at_anchor": "bird"},
{"name": "deck", "kind": "fixed", "position": [10, 2, 4], "look_at": [10, 2, 0], "anchor": "ship"}],
"zones": [{"name": "aboard", "position": [10, 1, 0], "shot": "deck", "anchor": "ship"}], "blends": {"default": {"style": "cut"}})"));
    game.step();
    EXPECT_NEAR(glm::length(game.onScreen({0, 9, 0})), 0, 1e-6);
    const std::array poses{AnchorPose{"ship", {0, 0, 0}, {0, sine(45), 0, cosine(45)}}};
    game.input.anchors = poses;
    EXPECT_STREQ(game.step().shot, "deck");
    EXPECT_TRUE(isNear(game.eye(), {4, 2, 0}));
    EXPECT_TRUE(isNear(game.look(), {-1, 0, 0}));
    game.input.anchors = {};
    EXPECT_STREQ(game.step().shot, "watch");
}

TEST(External, ShowsItsStandInAndThenTheGamesPoseWhichItKeeps) {
    Game game(shotRig(R"("kind": "external", "position": [1, 2, 3])"));
    game.step();
    EXPECT_TRUE(isNear(game.eye(), {1, 2, 3}));
    game.input.hasExternal = true;
    game.input.externalPosition = {7, 8, 9};
    game.input.externalFov = 25;
    game.step();
    game.input.hasExternal = false;
    EXPECT_EQ(game.step().fov, 25);
    EXPECT_TRUE(isNear(game.eye(), {7, 8, 9}));
}

const std::string fadeZone = R"("shots": [{"name": "follow", "fov": 40},
{"name": "wide", "fov": 80, "roll": 20, "near": 0.3, "far": 3000, "focus_distance": 9}],
"zones": [{"name": "hall", "position": [10, 1, 0], "size": [20, 4, 20], "shot": "wide", "fade": 4}])";

TEST(FadeZone, BlendsByPositionBothWaysAndStopsWhenTheSubjectDoes) {
    Game game(rigOf(fadeZone));
    game.stepAt({-1, 0, 0});
    for (const double speed : {3.0, 0.0, 3.0, -3.0, -3.0}) {
        game.velocity = {speed, 0, 0};
        game.run(1, [&] { ASSERT_NEAR(game.frame.fov, 40 + 10 * std::clamp(game.feet.x, 0.0, 4.0), 1e-6); });
    }
    EXPECT_EQ(game.record.cuts, 1);
    EXPECT_EQ(game.frame.from, nullptr);
}

TEST(FadeZone, IsSettledForASubjectThatStartsInItAndTheWholeLensBlends) {
    Game game(rigOf(fadeZone));
    const Frame frame = game.stepAt({2, 0, 0});
    EXPECT_STREQ(frame.from, "follow");
    EXPECT_DOUBLE_EQ(frame.progress, 0.5);
    EXPECT_DOUBLE_EQ(frame.nearPlane, 0.2);
    EXPECT_DOUBLE_EQ(frame.farPlane, 2000);
    EXPECT_NEAR(frame.focusDistance, (5 + 9) / 2.0, 1e-6);
    EXPECT_NEAR(game.cameraUp().x, -sine(10), 1e-6);
}

TEST(FadeZone, BlendsWhenAFlagChangesTheMix) {
    Game game(rigOf(R"("shots": [{"name": "follow", "fov": 40}, {"name": "wide", "fov": 80}], "zones": [
{"name": "hall", "position": [10, 1, 0], "size": [20, 4, 20], "shot": "wide", "fade": 4},
{"name": "lit", "size": [50, 4, 50], "shot": "wide", "when": ["lit"]}])"));
    game.stepAt({3, 0, 0});
    game.flags = {"lit"};
    game.run(1, [&] { ASSERT_LT(game.frame.fov - game.previous.fov, 1); });
    EXPECT_EQ(game.frame.fov, 80);
}

TEST(FadeZone, EnteredUnderARisingCoverWaitsForTheCut) {
    Game game(rigOf(fadeZone + R"(, "blends": {"default": {"style": "covered", "seconds": 1}})"));
    game.shots = {"wide"};
    game.stepAt({-0.5, 0, 0});
    game.shots = {};
    game.velocity = {3, 0, 0};
    game.run(0.45, [&] { ASSERT_EQ(game.frame.fov, 80); });
    EXPECT_NEAR(game.run(0.55).fov, 65, 1e-6);
    EXPECT_EQ(game.record.cuts, 2);
}

TEST(FadeZone, EnteredInMidBlendLeavesThePathAsItWas) {
    Game game(rigOf(R"("shots": [{"name": "east", "kind": "fixed", "position": [10, 5, 0], "look_at": [0, 0, -30]},
{"name": "west", "kind": "fixed", "position": [-10, 5, 0], "look_at": [0, 0, -30]}, {"name": "follow"}],
"zones": [{"name": "hall", "position": [50, 0, 0], "size": [100, 100, 100], "shot": "follow", "fade": 40}],
"blends": {"default": {"style": "linear", "seconds": 2}})"));
    game.shots = {"west"};
    game.stepAt({-1, 0, 0});
    game.shots = {};
    game.velocity = {1, 0, 0};
    game.run(1.5);
    // 20 m in 120 frames.
    EXPECT_NEAR(game.record.largestMove, 1.0 / 6, 0.02);
}

TEST(FadeZone, TakesAWholeBlendToReturnToFromItsShotAlone) {
    Game game(
        rigOf(R"("shots": [{"name": "follow", "fov": 40}, {"name": "wide", "fov": 80}, {"name": "other", "fov": 80}],
"zones": [{"name": "hall", "position": [10, 1, 0], "size": [20, 4, 20], "shot": "wide", "fade": 4}],
"blends": {"default": {"style": "linear", "seconds": 2}})"));
    game.shots = {"wide"};
    game.stepAt({1, 0, 0});
    game.shots = {"other"};
    game.run(0.1);
    game.shots = {};
    EXPECT_NEAR(game.run(1).fov, (80 + 50) / 2.0, 0.5);
}

TEST(Anchors, ThatCarrySubjectAndCameraAlikeLeaveTheFramingAloneAndCutWhenWithdrawn) {
    Game game(rigOf(R"("anchors": [{"name": "ship"}], "shots": [{"name": "deck", )" + tracking +
                    R"("anchor": "ship", "framing": {"enabled": true}}])"));
    std::array poses{AnchorPose{"ship", {}, {}}};
    game.input.anchors = poses;
    for (int step = 0; step < 120; ++step) {
        poses[0].position.x = step / 6.0;
        game.stepAt(vec(poses[0].position));
    }
    EXPECT_NEAR(game.onScreen(game.feet + head).x, 0, 1e-6);
    game.input.anchors = {};
    EXPECT_TRUE(game.step().cut);
}

} // namespace
} // namespace sightline::test
