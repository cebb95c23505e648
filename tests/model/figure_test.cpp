#include "tests/model/play_fixture.h"

namespace sightline::model {
namespace {

using Figure = Playing;

TEST(Limbs, BendToReachAndStopShortOfWhatIsTooFar) {
    const Limb bent = solveLimb({0, 0, 0}, {0, -0.6, 0}, 0.5, -unitZ);
    EXPECT_TRUE(isNear(bent.joint, {0, -0.3, -0.4}));
    EXPECT_TRUE(isNear(solveLimb({0, 0, 0}, {0, -5, 0}, 0.5, -unitZ).tip, {0, -1, 0}));
}

TEST_F(Figure, PlantsEachFootOnItsOwnStep) {
    add({1.02, 0.1, 0}, {2, 0.2, 4});
    start();
    hold(1);
    const Skeleton& skeleton = session->skeleton();
    constexpr double ankle = 0.07;
    EXPECT_NEAR(skeleton.toWorld(skeleton.legs[0].tip).y, ankle, 0.01);
    EXPECT_NEAR(skeleton.toWorld(skeleton.legs[1].tip).y, 0.2 + ankle, 0.01);
}

TEST_F(Figure, BendsItsTorsoToReachAnItemOnTheGround) {
    add({0.2, 0.15, -0.6}, dvec3(0.2), {"item"});
    start();
    hold(0.1);
    tap(Action::Interact);
    hold(0.37);
    const Skeleton& skeleton = session->skeleton();
    EXPECT_TRUE(isNear(skeleton.toWorld(skeleton.arms[1].tip), {0.2, 0.15, -0.6}, 0.15));
    EXPECT_LT((skeleton.torso * unitY).y, 0.7);
}

TEST_F(Figure, TurnsWithAFirstPersonViewThatRidesItsHead) {
    project.rig.defaultShot = "first_person";
    start();
    PlayerInput input;
    input.mouse = {90 / 0.08, 0};
    session->advance(input, stepSeconds);
    hold(0.5);
    EXPECT_TRUE(isNear(session->figure().forward, unitX, 0.01));
    EXPECT_TRUE(isNear(toGlm(session->frame().position), {0.1, 1.65, 0}, 0.03));
    EXPECT_TRUE(session->frame().hideHead);
}

} // namespace
} // namespace sightline::model
