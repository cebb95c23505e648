#include "kinds/kinds.h"
#include "model/film/film.h"
#include "model/formats/project_file.h"
#include "model/formats/rig_file.h"
#include "model/tools/cinema_edits.h"
#include "tests/model/audit_fixture.h"

namespace sightline::model {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Auditing, AnEmptyYardIsCoveredAndHasNoFault) {
    EXPECT_THAT(run().findings, IsEmpty());
    EXPECT_EQ(report.reachableArea, 24 * 24);
    EXPECT_EQ(report.coverage, 1);
    EXPECT_THAT(report.notes, IsEmpty());
}

TEST_F(Auditing, OpenGroundIsCrossedInLanesAndAllOfItCounts) {
    project = emptyProject();
    project.blockout[0].size = {256, 1, 256};
    EXPECT_EQ(run().reachableArea, 256 * 256);
    // A lane every 32 m stands in one row of cells in 16, and the start is tried more closely.
    EXPECT_NEAR(report.coverage, 0.08, 0.03);
    EXPECT_TRUE(report.isComplete());
    EXPECT_THAT(report.untried, testing::Contains(HasSubstr("65536 m² of it was crossed in lanes")));
}

TEST_F(Auditing, AShortBudgetIsSpentOnStandingInEveryZone) {
    for (int zone = 0; zone < 10; ++zone) {
        const std::string name = "away " + std::to_string(zone);
        addFixed(name, {0, 3, 0}, dvec3(0, 3, 10));
        addArea(name, {zone * 2.3 - 10, 1, -8}, {1.5, 4, 1.5}, name);
    }
    EXPECT_EQ(run({.seconds = 10}).tally(), "Not finished: 10 errors, 0 warnings");
}

TEST_F(Auditing, SaysWhenTheTimeGivenIsTooShort) {
    EXPECT_THAT(run({.seconds = 20}).notes, ElementsAre(HasSubstr("too large to cover")));
    EXPECT_LT(report.coverage, 0.6);
}

TEST_F(Auditing, FindsACameraThatCutsAWall) {
    addFixed("tight", {11.95, 3, 6}, dvec3(11.95, 1, -6));
    addArea("east", {9, 1, -6}, {4, 4, 4}, "tight");
    expectFound("clip", {9, 0, -6}, 4, "tight");
    EXPECT_TRUE(found("clip")->fails());
    applyFix("clip");
    EXPECT_EQ(found("clip"), nullptr);
}

TEST_F(Auditing, FindsTheGroundBehindAScreenAndItsEvidenceShowsIt) {
    addFixed("door", {0, 2, 11});
    addArea("room", {0, 1, -3}, {16, 4, 8}, "door");
    addWall({5, 4, -3}, {2, 8, 0.4});
    expectFound("hidden", {5.7, 0, -5.2}, 3, "room");
    EXPECT_EQ(found("hidden", {-5, 0, -3}, 7), nullptr);

    const Evidence evidence = audit->evidence(*found("hidden"));
    const Film film(evidence.feed, *exportedRig(project), std::make_shared<const Geometry>(nullptr, project));
    const Film::Moment& moment = film.moments()[film.momentAt(evidence.time - 1e-6)];
    EXPECT_EQ(moment.feet, found("hidden")->worst().position);
    EXPECT_STREQ(moment.frame.shot, "door");
}

TEST_F(Auditing, RaisesTheFlagsThatAZoneNeeds) {
    addFixed("away", {0, 3, 0}, dvec3(0, 3, 10));
    addArea("vault", {-6, 1, -8}, {4, 4, 4}, "away").condition.when = {"open"};
    expectFound("hidden", {-6, 0, -8}, 4, "vault");
    EXPECT_EQ(found("dead_zone"), nullptr);
    applyFix("hidden");
    EXPECT_EQ(found("hidden"), nullptr);
}

TEST_F(Auditing, FindsABlendThatIsOverInAFrame) {
    addFixed("high", {0, 7, 11});
    addArea("dais", {0, 1, 0}, {4, 4, 4}, "high");
    project.rig.blends.fallback.seconds = 0.01;
    expectFound("pop", {0, 0, 0}, 4, "high");
    project.rig.blends.fallback = {core::BlendStyle::Linear, 0.5};
    run();
    EXPECT_EQ(found("pop"), nullptr);
}

TEST_F(Auditing, FindsAClosetButNotTheCornersOfTheYard) {
    addWall({10.6, 4, -9}, {0.4, 8, 6});
    expectFound("cramped", {11.4, 0, -10}, 3, "follow");
    EXPECT_EQ(found("cramped", {-12, 0, 0}, 15), nullptr);
}

TEST_F(Auditing, FindsAGapBetweenZonesThatFlickers) {
    addFixed("hall", {0, 7, 11});
    addArea("west", {-2.5, 1, 0}, {3.6, 4, 6}, "hall");
    addArea("east", {2.5, 1, 0}, {3.6, 4, 6}, "hall");
    expectFound("flicker", {0, 0, 0}, 6, "west");
    applyFix("flicker");
    EXPECT_EQ(found("flicker"), nullptr);
}

TEST_F(Auditing, FindsABlendThatCannotGetThere) {
    addFixed("outside", {0, 3, 30});
    addWall({0, 20, 14}, {200, 60, 1});
    addArea("gate", {0, 1, 6}, {4, 4, 4}, "outside");
    expectFound("blend_blocked", {0, 0, 6}, 4, "outside");
    const Fault mended = found("blend_blocked")->fault();
    applyFix("blend_blocked");
    EXPECT_TRUE(
        std::ranges::none_of(report.findings, [&](const Finding& finding) { return finding.fault() == mended; }));
}

TEST_F(Auditing, FindsTwoCamerasThatFaceEachOther) {
    addFixed("north", {0, 3, -11}, dvec3(0, 1, 0));
    addFixed("south", {0, 3, 11}, dvec3(0, 1, 0));
    project.rig.defaultShot = "north";
    addArea("half", {0, 1, -7}, {26, 4, 14}, "south");
    expectFound("reversal", {0, 0, 0}, 13, "south");
    EXPECT_NEAR(found("reversal")->worst().position.z, 0, 3);
    EXPECT_NEAR(found("reversal")->worst().amount, 180, 0.5);
}

TEST_F(Auditing, AFixForABlendTakesAwayTheFadeThatWouldOverruleIt) {
    addFixed("north", {0, 3, -11}, dvec3(0, 1, 0));
    addFixed("south", {0, 3, 11}, dvec3(0, 1, 0));
    project.rig.defaultShot = "north";
    project.rig.cues.clear();
    addArea("half", {0, 1, -7}, {30, 4, 14}, "south").fade = 1;
    expectFound("reversal", {0, 0, 0}, 13, "south");
    EXPECT_THAT(found("reversal")->advice, testing::HasSubstr("fade of the zone “half”"));
    applyFix("reversal");
    EXPECT_EQ(found("reversal"), nullptr);
}

TEST_F(Auditing, FindsZonesThatAreOutOfReachOrOutranked) {
    addArea("loft", {6, 20, 6}, {4, 4, 4}, "first_person");
    addArea("nook", {-6, 1, -6}, {3, 4, 3}, "first_person");
    addArea("wing", {-6, 1, -6}, {8, 8, 8}, "follow").priority = 5;
    addArea("sill", {6, 1, -6}, {0.3, 4, 4}, "first_person");
    expectFound("dead_zone", {6, 20, 6}, 0, "loft");
    ASSERT_NE(found("dead_zone", {-6, 1, -6}, 0), nullptr);
    EXPECT_THAT(found("dead_zone", {-6, 1, -6}, 0)->objects, ElementsAre("nook", "wing"));
    applyFix("dead_zone");
    applyFix("dead_zone");
    EXPECT_EQ(found("dead_zone"), nullptr);
}

TEST_F(Auditing, FindsBlindAndUnusedCameras) {
    addFixed("buried", {12.5, 3, 0});
    addWaitingCamera(project, {{0, 2, -11.7}}, 5);
    addWaitingCamera(project, {{0, 60, 0}}, 5);
    expectFound("blind_camera", {12.5, 3, 0}, 0, "buried");
    EXPECT_NE(found("blind_camera", {0, 2, -11.7}, 0), nullptr);
    EXPECT_NE(found("unused_camera", {0, 60, 0}, 0), nullptr);
    for (const char* kind : {"blind_camera", "blind_camera", "unused_camera"}) {
        applyFix(kind);
    }
    EXPECT_THAT(report.findings, IsEmpty());
}

TEST_F(Auditing, AnAcceptedFindingPassesAndANewOneDoesNot) {
    addFixed("buried", {12.5, 3, 0});
    project.accepted.push_back(run().findings.at(0).acceptance("A spyhole"));
    rename(project, project.rig.shots.back().id, "spy");
    EXPECT_EQ(run().tally(), "0 errors, 0 warnings, 1 accepted");
    addFixed("second", {12.5, 3, 1});
    EXPECT_EQ(run().tally(), "1 error, 0 warnings, 1 accepted");
}

TEST_F(Auditing, OnePlainZoneDoesNotFlickerAndATinyOneIsStillTried) {
    addFixed("hall", {0, 7, 11});
    addArea("mat", {0, 1, 0}, {6, 4, 6}, "hall");
    addFixed("away", {8, 3, 0}, dvec3(8, 3, 9));
    addArea("tile", {8.5, 1, -8.5}, {1.5, 4, 1.5}, "away");
    expectFound("hidden", {8.5, 0, -8.5}, 2, "away");
    EXPECT_EQ(found("flicker", {0, 0, 0}, 6), nullptr);
}

TEST_F(Auditing, AcceptingACuesWarningHidesNoError) {
    addFixed("away", {0, 3, 0}, dvec3(0, 3, 10));
    project.rig.cues[0].shot = "away";
    for (const Finding& finding : run().findings) {
        project.accepted.push_back(finding.acceptance("Only at the gate"));
    }
    addArea("vault", {-6, 1, -8}, {4, 4, 4}, "away");
    EXPECT_THAT(run().tally(), testing::StartsWith("1 error"));
}

TEST_F(Auditing, FindsARailThroughAWallAndACameraThatDriftsIntoOne) {
    addWall({0, 4, 9}, {1, 8, 3});
    addRailShot(project, {{-6, 3, 9}, {6, 3, 9}}, false, addArea("path", {0, 1, 0}, {12, 4, 4}, "").id);
    addWaitingCamera(project, {{10, 2, 0}}, 5);
    project.rig.waiting.cameras[0].drift = {1, 0, 0};
    expectFound("blind_camera", {0, 3, 9}, 1.6, "rail 1");
    expectFound("hidden", {0, 0, 0}, 3, "rail 1");
    EXPECT_NE(found("blind_camera", {12, 2, 0}, 0.5), nullptr);
}

TEST_F(Auditing, BlamesTheStepOfASequenceThatLosesThePlayer) {
    addFixed("away", {0, 3, 0}, dvec3(0, 3, 10));
    addChosenShot(project, core::sequenceType,
                  {project.rig.shots[0].id, project.rig.shots[2].id, addArea("stage", {-6, 1, -8}, {4, 4, 4}, "").id});
    expectFound("hidden", {-6, 0, -8}, 3, "away");
}

TEST_F(Auditing, AFindingSaysOnWhichScreenItShowsAndOnlyTheMainOneFails) {
    // At 10 m, a 60° lens is 20.5 m wide at 16:9, and 15.4 m at 4:3.
    addFixed("wide", {0, 1.5, 10}, dvec3(0, 1.5, 0));
    addArea("stage", {0, 1, 0}, {18, 4, 1.5}, "wide");
    expectFound("hidden", {0, 0, 0}, 10, "wide");
    EXPECT_THAT(found("hidden")->message, HasSubstr("on a 4:3 screen, and not on 16:9"));
    EXPECT_FALSE(found("hidden")->fails());
    project.audit.shapes = {"4:3"};
    run();
    EXPECT_TRUE(found("hidden")->fails());
    project.audit.shapes = {"16x9", "2.39"};
    run();
    EXPECT_EQ(found("hidden"), nullptr);
}

TEST_F(Auditing, AShapeThatIsNoScreensIsAnError) {
    project.audit.shapes = {"16:9", "wide"};
    EXPECT_THAT(checkProject(project).at(0).place, "audit.shapes");
}

TEST_F(Auditing, LimitsScaleWithTheCharacter) {
    addCharacter(project);
    project.characters.resize(1);
    project.characters[0].body = {.height = 0.3, .radius = 0.06, .stepHeight = 0.07};
    project.characters[0].jump.height = 0.25;
    // The camera is rightly 0.83 m from a hero of this size.
    run();
    EXPECT_EQ(found("cramped"), nullptr);
}

TEST_F(Auditing, CutsThatWereMeantAreOneFinding) {
    project.rig.blends.fallback.style = core::BlendStyle::Cut;
    for (const int strip : {0, 1, 2, 3}) {
        const std::string name = "strip " + std::to_string(strip);
        addFixed(name, {0, 7, strip % 2 == 0 ? 30 : -30});
        addArea(name, {strip * 6 - 9, 1, 0}, {6, 4, 26}, name);
    }
    run();
    const auto isReversal = [](const Finding& finding) { return nameOf(finding.kind) == std::string("reversal"); };
    ASSERT_EQ(std::ranges::count_if(report.findings, isReversal), 1);
    EXPECT_THAT(found("reversal")->message, HasSubstr("other pairs of shots"));
}

TEST_F(Auditing, AZoneOverAChasmIsNotCalledUnreachableIfAFloatGetsThere) {
    project = emptyProject();
    project.blockout[0].size = {16, 1, 16};
    addArea("gulf", {30, 2, 0}, {4, 4, 4}, "first_person");
    run();
    EXPECT_EQ(found("dead_zone"), nullptr);
    addCharacter(project);
    project.characters.resize(1);
    project.characters[0].floating.enabled = false;
    expectFound("dead_zone", {30, 2, 0}, 0, "gulf");
}

TEST_F(Auditing, TheSamplesHaveNoError) {
    for (const std::string name : {"harbour", "planet"}) {
        project = loadProject(SIGHTLINE_SOURCE "/resources/samples/" + name + ".sightline");
        EXPECT_THAT(run().tally(), testing::StartsWith("0 errors")) << name;
    }
}

} // namespace
} // namespace sightline::model
