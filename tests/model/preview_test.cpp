#include "model/formats/project_file.h"
#include "model/formats/trace.h"
#include "model/preview/explanation.h"
#include "model/preview/rehearsal.h"
#include "tests/model/play_fixture.h"
#include "tests/soak.h"

namespace sightline::model {
namespace {

using Preview = Playing;

TEST_F(Preview, NeverTunnelsSticksOrJittersInAClutteredRoom) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        std::mt19937 random(seed);
        std::uniform_real_distribution<double> any(-1, 1);
        project = emptyProject();
        add({0, 3, 0}, {16, 6, 16});
        add({4, 0.9, 4}, {6, 1.8, 6}, {"water"});
        add({-2, 0.5, 0}, dvec3(1), {"pushable"});
        for (int count = 0; count < 24; ++count) {
            const dvec3 position = core::headingOf(15.0 * count) * (5.5 + 2 * any(random));
            const dquat rotation = glm::normalize(dquat(1, any(random) / 3, any(random), any(random) / 3));
            const dvec3 size{count % 5 == 0 ? 0.002 : 1.5, 2 + any(random), 1.5};
            addBlock(project, {0, {}, static_cast<BlockShape>(count % 4), position, rotation, size, {"climbable"}});
        }
        start();
        const Soak soak(*session, seed, 5);
        EXPECT_EQ(std::tuple(soak.tunnels, soak.sticks, soak.jitters), std::tuple(0, 0, 0))
            << "seed " << seed << ": " << isNear(soak.lastFault, {}).message();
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

TEST_F(Preview, CountsDownToCirclingOnlyInAShotThatCircles) {
    core::Shot still = project.rig.shots.front();
    still.id = project.nextId++;
    still.name = "still";
    still.orbit.states.waiting.timing.enabled = false;
    project.rig.shots.push_back(still);
    for (const auto& [shot, clock] : {std::pair("follow", "Idle: circles in 9 s"),
                                      {"first_person", "Idle: cuts in 19 s"},
                                      {"still", "Idle: cuts in 19 s"}}) {
        project.rig.defaultShot = shot;
        start();
        hold(1.5, {});
        EXPECT_EQ(explain(*session, project).details.back(), clock);
    }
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
