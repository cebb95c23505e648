#include "model/audit/reports/reports.h"
#include "model/tools/propose_cameras.h"
#include "tests/model/audit_fixture.h"
#include "tests/planted_levels.h"

#include <random>

namespace sightline::model {
namespace {

using testing::StartsWith;

/// Only the ground round the fault is played, so that every kind can be tried quickly.
TEST(PlantedFaults, OneOfEachKindIsFound) {
    for (std::size_t fault = 0; fault < plantableFaults(); ++fault) {
        const PlantedLevel level = plantedLevel(fault, fault);
        const std::vector<core::Zone>& zones = level.project.rig.zones;
        const dvec3 place = level.place.value_or(zones.empty() ? dvec3(0) : zones.back().position);
        const auto geometry = std::make_shared<const Geometry>(nullptr, level.project);
        const Report report =
            playAudit(level.project, geometry, {.within = Bounds{place - dvec3(3, 5, 3), place + 3.0}})->report;
        EXPECT_TRUE(level.isFoundIn(report)) << level.fault;
        const auto isDead = [](const Finding& finding) { return &finding.fault().cause->rule == &deadZoneRule; };
        EXPECT_EQ(std::ranges::any_of(report.findings, isDead), level.kind == "dead_zone") << level.fault;
    }
}

class Mends : public Auditing {
protected:
    /// And audits the result with another seed.
    Mending fixAll() {
        run();
        Mending mending = mend(played);
        project = mending.result.audit->project();
        run({.seed = 9});
        return mending;
    }
};

TEST_F(Mends, ACameraThatLooksAwayIsAimedAndNotMoved) {
    addFixed("away", {0, 6, 9}, dvec3(0, 6, 20));
    addArea("vault", {0, 1, -4}, {4, 4, 4}, "away");
    EXPECT_EQ(fixAll().mends.at(0).fix.label, "Aim It at the Player's Ground");
    EXPECT_THAT(report.tally(), StartsWith("0 errors"));
    const core::FixedSettings& camera = project.rig.shots.back().fixed;
    EXPECT_EQ(camera.position, dvec3(0, 6, 9));
    EXPECT_FALSE(camera.track);
    EXPECT_LT(camera.lookAt.z, 9);
}

TEST_F(Mends, GroundThatNoOneCameraSeesGetsAnotherAndTheZoneKeepsItsOwn) {
    addFixed("door", {0, 5, 11});
    addArea("hall", {0, 1, -2}, {20, 4, 14}, "door");
    addWall({0, 4, -2}, {10, 8, 0.5});
    fixAll();
    EXPECT_THAT(report.tally(), StartsWith("0 errors"));
    EXPECT_THAT(findNamed(project.rig.shots, project.rig.zones[0].shot)->bestOf.shots, testing::Contains("door"));
    EXPECT_THAT(project.accepted, testing::IsEmpty());
}

TEST_F(Mends, AChangeThatWouldBringAnErrorIsNotKept) {
    // Set on the ground, the zone would be reached, and its orbit has the subject beyond the corner of its picture.
    addShot(project, core::orbitType);
    project.rig.shots.back().shift = {0, -1};
    project.rig.shots.back().orbit.pivotHeight = 4;
    addArea("loft", {6, 20, 6}, {4, 4, 4}, project.rig.shots.back().name);
    fixAll();
    EXPECT_THAT(report.tally(), StartsWith("0 errors"));
    EXPECT_NE(found("dead_zone"), nullptr);
}

TEST_F(Mends, ProposedCamerasPassTheAuditOverAPitWithPillars) {
    project.blockout[0].position.y -= 3;
    addWall({0, -1.5, 9}, {24, 3, 6});
    for (const double x : {-6, 0, 6}) {
        for (const double z : {-7, -1}) {
            addWall({x, 1, z}, {1.2, 8, 1.2});
        }
    }
    project.spawn.position.z = 9;
    const Id zone = addArea("pit", {0, 0, -3}, {24, 8, 18}, "").id;
    const std::optional<Proposal> proposal =
        proposeCameras(project, std::make_shared<const Geometry>(nullptr, project), zone);
    ASSERT_TRUE(proposal);
    EXPECT_EQ(proposal->errors, 0);
    proposal->add(project);
    EXPECT_THAT(run().tally(), StartsWith("0 errors"));
}

TEST_F(Mends, AZoneThatOnlyATallCharacterReachesIsAlive) {
    // Zones test 1 m up a subject of 1.8 m, so 3 m up one of three times that.
    addArea("loft", {6, 3.5, 6}, {4, 2, 4}, project.rig.defaultShot);
    project.characters[0].body.height = 5.4;
    project.characters[0].jump.enabled = false;
    run({.within = Bounds()});
    EXPECT_EQ(found("dead_zone"), nullptr);
}

class AuditsAgain : public Auditing {
protected:
    AuditsAgain() {
        addFixed("west", {-8, 5, 11});
        addArea("west", {-8, 1, -6}, {4, 4, 4}, "west");
        addFixed("east", {8, 5, 11}, dvec3(8, 5, 20));
        addArea("east", {8, 1, -6}, {4, 4, 4}, "east");
        run();
    }

    const PlayedAudit& again() {
        const std::shared_ptr<const Geometry>& known = audit->testbed().geometry();
        played = *playAudit(project, known->suits(project) ? known : std::make_shared<const Geometry>(nullptr, project),
                            {}, &played);
        return played;
    }
};

TEST_F(AuditsAgain, OnlyTheWalksThatAnEditCanAffect) {
    EXPECT_EQ(again().playedAnew, 0);
    findNamed(project.rig.shots, "east")->fixed.track = true;
    EXPECT_GT(again().playedAnew, 0);
    EXPECT_LT(played.playedAnew, played.records.size() / 2);
    EXPECT_THAT(report.tally(), StartsWith("0 errors"));
}

TEST_F(AuditsAgain, AndFindsWhatAWholeAuditWould) {
    std::mt19937 random(5);
    const auto somewhere = [&](double height) {
        return dvec3(random() % 20, height, random() % 20) - dvec3(10, 0, 10);
    };
    const std::array<std::function<void()>, 7> edits{
        [&] { project.rig.zones[random() % 2].position = somewhere(1); },
        [&] { findNamed(project.rig.shots, "west")->fixed.position = somewhere(4); },
        [&] { addWall(somewhere(2), {3, 4, 0.5}); },
        [&] { addVolume(project, {0, {}, core::VolumeKind::Block, somewhere(2), noRotation, dvec3(3), {}}); },
        [&] { findIn(project.rig.blends.pairs, ensureBlendPair(project, "*", "west"))->rule.seconds = 0.01; },
        [&] { project.rig.zones[0].shot = "east"; },
        [&] { project.rig.shots[0].orbit.distance = 0.8; },
    };
    for (const std::function<void()>& edit : edits) {
        edit();
        const std::string kept = reportText(again().report);
        const std::uint64_t keptTime = played.seen.microseconds;
        EXPECT_EQ(kept, reportText(run()));
        EXPECT_EQ(keptTime, played.seen.microseconds);
    }
}

} // namespace
} // namespace sightline::model
