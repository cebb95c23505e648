#include "fixture.h"

namespace sightline::test {
namespace {

Rig withVolume(const std::string& members) {
    return rigOf(R"("volumes": [{"name": "fix", )" + members + "}]");
}

TEST(Volumes, OneThatBlocksHoldsTheCameraAsAWallOfItsShapeWould) {
    Game byVolume(withVolume(
        R"("kind": "block", "position": [0, 2, 4], "size": [6, 6, 2], "rotation": [0, 0.258819, 0, 0.965926])"));
    Game byWall;
    byWall.level.box({0, 2, 4}, {6, 6, 2}, 0, turnAbout({0, 1, 0}, 30));
    for (Game* game : {&byVolume, &byWall}) {
        game->input.stick = {0.1, 0};
        EXPECT_LT(game->run(1).distance, 4);
    }
    EXPECT_TRUE(isNear(byVolume.eye(), byWall.eye(), 1e-3));
}

TEST(Volumes, OneThatBlocksDoesNotTrapTheCameraOfASubjectInside) {
    Game game(withVolume(R"("kind": "block", "position": [0, 1, 0], "size": [3, 3, 3])"));
    EXPECT_NEAR(game.run(1).distance, 5, 1e-6);
}

TEST(Volumes, NothingBlocksInAClearOneAndTheWallBeyondItStillDoes) {
    Game game(withVolume(R"("kind": "clear", "position": [0, 3, 2], "size": [2, 6, 1])"));
    game.level.box({0, 3, 2}, {2, 6, 1});
    EXPECT_NEAR(game.run(1).distance, 5, 1e-6);
    game.level.box({0, 3, 4.5}, {20, 6, 1});
    game.run(1);
    EXPECT_NEAR(game.eye().z, 3.7, 0.15);
}

TEST(Volumes, GroundInARooftopOneIsARoofWhereverTheGameMovesItsOrigin) {
    Game game(withVolume(R"("kind": "rooftop", "position": [10, 0, 0], "size": [4, 2, 4])"));
    game.level.floor();
    EXPECT_EQ(game.run(0.5).state, CameraState::Following);
    game.input.originShift = {-10, 0, 0};
    EXPECT_EQ(game.run(0.5).state, CameraState::Rooftop);
}

} // namespace
} // namespace sightline::test
