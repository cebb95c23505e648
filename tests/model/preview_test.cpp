#include "model/document/edits.h"
#include "model/formats/project_file.h"
#include "model/formats/rig_file.h"
#include "model/formats/trace.h"
#include "model/preview/explanation.h"
#include "model/preview/rehearsal.h"
#include "tests/scratch.h"

namespace sightline::model {
namespace {

class Preview : public testing::Test {
protected:
    void add(BlockShape shape, const dvec3& position, const dvec3& size) {
        addBlock(project, {0, {}, shape, position, noRotation, size, {}});
    }

    void start() {
        session.emplace(project, *exportedRig(project), std::make_shared<const Geometry>(nullptr, project),
                        project.spawn);
    }

    /// Returns the greatest height that the feet reached.
    double hold(double seconds, const dvec2& move, bool jump = false) {
        double highest = -1e9;
        for (int step = 0; step < std::lround(seconds * 60); ++step) {
            PlayerInput input;
            input.move = move;
            input.jump = jump;
            session->advance(input, 1.0 / 60);
            highest = std::max(highest, feet().y);
        }
        return highest;
    }

    dvec3 feet() const {
        return session->figure().feet;
    }

    const dvec2 ahead{0, 1};
    Project project = emptyProject();
    std::optional<Session> session;
};

PlayerInput randomInput(std::mt19937& random) {
    std::uniform_real_distribution<double> axis(-1, 1);
    PlayerInput input;
    input.move = {axis(random), axis(random) + 0.4};
    input.stick = dvec2(axis(random), axis(random)) * static_cast<double>(random() % 2);
    input.zoom = random() % 8 == 0 ? axis(random) / 10 : 0;
    input.jump = random() % 4 == 0;
    return input;
}

TEST_F(Preview, WalksAndRunsAtTheirSpeeds) {
    start();
    hold(1, {0, 0.5});
    EXPECT_TRUE(isNear(session->figure().velocity, {0, 0, -2.5}));
    EXPECT_EQ(session->figure().state, SubjectState::Walk);
    hold(1, ahead);
    EXPECT_TRUE(isNear(session->figure().velocity, {0, 0, -6}));
    EXPECT_EQ(session->figure().state, SubjectState::Run);
}

TEST_F(Preview, JumpsTwiceAndNoMore) {
    start();
    EXPECT_NEAR(hold(0.35, {}, true), 1.5, 0.01);
    hold(1.0 / 60, {});
    EXPECT_NEAR(hold(0.4, {}, true), 3, 0.02);
    hold(1.0 / 60, {});
    EXPECT_LT(hold(0.2, {}, true), 3);
    EXPECT_EQ(session->figure().state, SubjectState::Fall);
    hold(1, {});
    EXPECT_TRUE(isNear(feet(), {0, 0, 0}));
}

TEST_F(Preview, ClimbsAStepOf40CentimetresButNotOneOf50) {
    add(BlockShape::Box, {0, 0.2, -10}, {20, 0.4, 16});
    add(BlockShape::Box, {0, 0.45, -12}, {20, 0.9, 8});
    start();
    hold(3, ahead);
    EXPECT_NEAR(feet().y, 0.4, 0.01);
    EXPECT_NEAR(feet().z, -7.75, 0.1);
}

TEST_F(Preview, ClimbsASlopeOf45DegreesButNotOneOf55) {
    for (const auto& [height, reached] : {std::pair(4.0, 4.0), std::pair(5.7, 0.0)}) {
        project = emptyProject();
        add(BlockShape::Ramp, {0, height / 2, -4}, {20, height, 4});
        start();
        EXPECT_NEAR(hold(1.5, ahead), reached, 0.1);
    }
}

TEST_F(Preview, SlidesAlongAThinWall) {
    add(BlockShape::Box, {0, 2, -2}, {50, 4, 0.002});
    start();
    hold(1.5, glm::normalize(dvec2(0.5, 1)));
    EXPECT_NEAR(feet().z, -1.65, 0.01);
    EXPECT_GT(feet().x, 3);
}

TEST_F(Preview, ReturnsToTheSpawnPointAfterFallingOut) {
    project.blockout[0].size = {4, 1, 4};
    start();
    hold(0.6, ahead);
    hold(3, {});
    EXPECT_TRUE(isNear(feet(), {0, 0, 0}));
}

TEST_F(Preview, NeverLeavesAClutteredRoomOrSticksInIt) {
    std::mt19937 random(11);
    std::uniform_real_distribution<double> any(-1, 1);
    add(BlockShape::Box, {0, 3, 0}, {16, 6, 16});
    for (int count = 0; count < 24; ++count) {
        const dvec3 position = core::headingOf(15.0 * count) * (5.5 + 2 * any(random));
        const dquat rotation = glm::normalize(dquat(1, any(random) / 3, any(random), any(random) / 3));
        addBlock(project,
                 {0, {}, static_cast<BlockShape>(count % 4), position, rotation, {1.5, 2 + any(random), 1.5}, {}});
    }
    start();
    for (int minute = 0; minute < 5; ++minute) {
        const double strideBefore = session->figure().stride;
        PlayerInput input;
        for (int step = 0; step < 3600; ++step) {
            input = step % 30 == 0 ? randomInput(random) : input;
            session->advance(input, 1.0 / 60);
            ASSERT_TRUE(std::abs(feet().x) < 7.7 && std::abs(feet().z) < 7.7 && feet().y > -0.01 && feet().y < 4.21)
                << isNear(feet(), {}).message();
        }
        EXPECT_GT(session->figure().stride - strideBefore, 30);
    }
}

TEST_F(Preview, TheExportedRigGivesThePreviewsFramesExactly) {
    const Scratch scratch;
    project = loadProject(samplePath);
    exportRig(project, samplePath, scratch.folder / "a.rig.json");
    Director game(*Rig::load(contentOf(scratch.folder / "a.rig.json")));
    const Geometry level(nullptr, project);
    start();

    std::mt19937 random(5);
    std::set<std::string> seen;
    PlayerInput input;
    input.move = ahead;
    for (int step = 0; step < 5400; ++step) {
        if (step >= 200 && step % 40 == 0) {
            input = step < 2200 || step > 3400 ? PlayerInput() : randomInput(random);
        }
        session->setFlag("dialogue", step > 2500 && step < 2600);
        session->advance(input, step % 3 == 0 ? 1.0 / 45 : 1.0 / 70);
        const Frame& frame = game.update(session->input(), level.world());
        ASSERT_EQ(traceLine(0, frame, game), traceLine(0, session->frame(), session->director()));
        seen.insert(frame.shot);
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"follow", "gate", "close", "tower view", "alley mouth"}));
}

TEST_F(Preview, SaysWhichShotIsLiveAndWhy) {
    project = loadProject(samplePath);
    project.spawn.position = {0, 0, -18};
    start();
    session->setFlag("dialogue", true);
    hold(0.1, {});
    const Explanation explanation = explain(*session, project);
    EXPECT_EQ(explanation.shot, "close");
    EXPECT_EQ(explanation.reason, "Asked for by flag “dialogue”, priority 100");
    EXPECT_EQ(explanation.details.at(0), "gate (zone “gateway”, priority 0) has a lower priority");
}

TEST_F(Preview, RehearsesABlendByItsOwnRule) {
    addFixedCamera(project, {{0, 2, 0}}, 10);
    addFixedCamera(project, {{8, 2, 0}}, 10);
    findIn(project.rig.blends.pairs, ensureBlendPair(project, "*", "fixed 2"))->rule.style = core::BlendStyle::EaseIn;
    const BlendRehearsal rehearsal = rehearseBlend(project, "fixed 1", "fixed 2", Geometry(nullptr, project));
    EXPECT_TRUE(isNear(rehearsal.moments.at(0).view.position, {0, 2, 0}));
    EXPECT_TRUE(isNear(rehearsal.moments.at(50).view.position, {2, 2, 0}));
    EXPECT_TRUE(isNear(rehearsal.moments.at(100).view.position, {8, 2, 0}));
}

} // namespace
} // namespace sightline::model
