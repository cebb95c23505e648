#include "fixture.h"

namespace sightline::test {
namespace {

Rig railRig(const std::string& members) {
    return rigOf(R"("shots": [{"name": "rail", "kind": "rail", )" + members + "}]");
}

TEST(Rail, TakesTheNearestPointWithItsLeadAndWatchesTheSubject) {
    Game game(railRig(R"("points": [[-10, 3, 5], [0, 3, 5], [10, 3, 5]], "lead": 2)"));
    game.stepAt({3, 0, 0});
    EXPECT_TRUE(isNear(game.eye(), {5, 3, 5}));
    EXPECT_NEAR(glm::length(game.onScreen({3, 1.5, 0})), 0, 1e-6);
    game.feet = {50, 0, 0};
    game.run(2);
    EXPECT_TRUE(isNear(game.eye(), {10, 3, 5}));
}

TEST(Rail, GoesRoundAUAtItsTopSpeedAndNeverAcross) {
    Game game(
        railRig(R"("points": [[-3, 3, 20], [-3, 3, 10], [-3, 3, 0], [0, 3, -3], [3, 3, 0], [3, 3, 10], [3, 3, 20]])"));
    game.stepAt({-1, 0, 15});
    game.feet = {1, 0, 15};
    double farthest = 0;
    game.run(5, [&] { farthest = std::min(farthest, game.eye().z); });
    EXPECT_LT(game.record.largestMove, 10 * tick * 1.01);
    EXPECT_NEAR(farthest, -3, 0.01);
    EXPECT_TRUE(isNear(game.eye(), {3, 3, 15}, 1e-3));
}

TEST(Rail, ThatIsClosedCrossesItsJoinSmoothly) {
    std::string points;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        points += (degrees > 0 ? ", [" : "[") + std::to_string(10 * sine(degrees)) + ", 3, " +
                  std::to_string(10 * cosine(degrees)) + "]";
    }
    Game game(railRig(R"("closed": true, "points": [)" + points + "]"));
    for (int step = -90; step < 800; ++step) {
        const dvec3 outward(sine(step / 2.0), 0, cosine(step / 2.0));
        game.stepAt(outward * 6.0);
        ASSERT_TRUE(isNear(game.eye(), outward * 10.0 + dvec3(0, 3, 0), 0.04)) << step;
    }
}

TEST(Rail, OfManyPointsIsNeverFartherThanAnyOfThem) {
    Random random(4);
    std::vector<dvec3> points{{0, 3, 0}};
    std::string text = "[0, 3, 0]";
    for (int count = 1; count < 300; ++count) {
        points.push_back(glm::round(points.back() + heading(random.between(-120, 120)) * 4.0));
        text += ", [" + std::to_string(points.back().x) + ", 3, " + std::to_string(points.back().z) + "]";
    }
    Game game(railRig(R"("points": [)" + text + "]"));
    for (int trial = 0; trial < 200; ++trial) {
        game.input.teleport = true;
        game.stepAt(points[random.below(points.size())] + random.within({-9, -3, -9}, {9, -3, 9}));
        const dvec3 head = game.feet + dvec3(0, 1.5, 0);
        for (const dvec3& point : points) {
            ASSERT_LE(glm::distance(game.eye(), head), glm::distance(point, head) + 0.02) << trial;
        }
    }
}

} // namespace
} // namespace sightline::test
