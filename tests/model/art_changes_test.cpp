#include "model/document/document.h"
#include "model/document/following.h"
#include "model/formats/project_file.h"
#include "model/level/level_changes.h"
#include "model/level/level_files.h"
#include "model/level/spawn_finder.h"
#include "model/preview/rehearsal.h"
#include "model/project/carrying.h"
#include "model/project/edits.h"
#include "model/scene/colors.h"
#include "model/scene/placement.h"
#include "model/tools/cinema_edits.h"
#include "tests/village.h"

namespace sightline::model {
namespace {

using testing::HasSubstr;

/// A zone in the house at 10, 0, 0, and its camera.
class Village : public testing::Test {
protected:
    Village() {
        project.level.file = writeVillage(scratch, R"("translation": [10, 0, 0])").string();
        core::Zone zone;
        zone.position = {12, 2, 0};
        zone.follows = {"House", {10, 0, 0}};
        addFixedCamera(project, {{10, 3, 3}}, 4, addZone(project, zone));
    }

    std::shared_ptr<const LevelNodes> nodes() const {
        return std::make_shared<const LevelNodes>(readLevelFiles(project.levelSources()), project.levelSources());
    }

    Scratch scratch;
    Project project = newProject();
    const char* moved = R"("translation": [-20, 1, 5], "rotation": [0, 0.70710678, 0, 0.70710678])";
};

TEST_F(Village, AMovedHouseTakesItsZoneAndCameraOnceOnly) {
    writeVillage(scratch, moved);
    for (int time = 0; time < 2; ++time) {
        followNodes(project, *nodes());
        // A quarter turn to the left takes +X to -Z, and +Z to +X.
        EXPECT_TRUE(isNear(project.rig.zones[0].position, {-20, 3, 3}));
        EXPECT_TRUE(isNear(project.rig.zones[0].rotation * unitX, -unitZ));
        EXPECT_TRUE(isNear(project.rig.shots.back().fixed.position, {-17, 4, 5}));
        EXPECT_TRUE(isNear(project.rig.shots.back().fixed.lookAt, {-21, 4, 5}));
        project = parseProject(projectText(project, scratch.folder), scratch.folder / "village.sightline");
    }
}

TEST_F(Village, ANodeThatIsGoneIsNamedAndTheZoneStays) {
    writeVillage(scratch, moved, 1, "Barn");
    followNodes(project, *nodes());
    EXPECT_EQ(project.rig.zones[0].position, dvec3(12, 2, 0));
    const core::Problems problems = followingProblems(project, *nodes());
    ASSERT_EQ(problems.size(), 2);
    EXPECT_EQ(problems[1].place, "rig.zones[0].follows");
    EXPECT_THAT(problems[1].message, HasSubstr("no node named \"House\""));
}

TEST_F(Village, FollowingIsNoEditAndUndoKeepsToIt) {
    Document document;
    document.open(project, {});
    document.takeNodes(nodes());
    document.edit("Raise", [](Project& edited) { edited.rig.zones[0].position.y += 1; });
    writeVillage(scratch, moved);
    document.takeNodes(nodes());
    document.undo();
    EXPECT_FALSE(document.isModified());
    EXPECT_TRUE(isNear(document.project().rig.zones[0].position, {-20, 3, 3}));
}

TEST_F(Village, AZonesCameraIsGivenTheZonesNode) {
    setFollows(project, project.rig.zones[0].id, {"Floor"});
    EXPECT_EQ(project.rig.shots.back().follows.node, "Floor");
}

TEST_F(Village, ThroughAResizingAllGrowsOnceWhetherItsNodeIsFoundOrNot) {
    const Project before = project;
    for (const char* house : {"House", "Barn"}) {
        project = before;
        writeVillage(scratch, R"("translation": [10, 0, 0])", 2, house);
        followNodes(project, *nodes());
        carryThroughResizing(project, {.scale = 2}, [&](const std::string& node) { return node == house; });
        EXPECT_EQ(project.rig.zones[0].position, dvec3(24, 4, 0));
    }
}

TEST_F(Village, TheHouseIsOfferedBeforeItsPartsAndTheGroundNotAtAll) {
    const std::vector<core::Follows> offered = nodes()->posesAt({12, 2, 0}, 16, project.level);
    ASSERT_EQ(offered.size(), 2);
    EXPECT_EQ(offered[0], (core::Follows{"House", {10, 0, 0}}));
    EXPECT_THAT(nodes()->posesAt({-30, 2, 0}, 16, project.level), testing::IsEmpty());
}

TEST_F(Village, ANewScaleAndAxisCarryAllAlongAndBack) {
    const Project before = project;
    const Placing placing{0.0254, UpAxis::Z};
    carryEverything(project, carriageBetween(project.level, placing));
    project.level.place(placing);
    followNodes(project, *nodes());
    EXPECT_TRUE(isNear(project.rig.zones[0].position, dvec3(12, 0, -2) * 0.0254, 1e-5));
    EXPECT_TRUE(isNear(project.rig.zones[0].size, dvec3(4 * 0.0254), 1e-5));
    carryEverything(project, carriageBetween(placing, {}));
    EXPECT_EQ(project.rig.shots, before.rig.shots);
}

TEST_F(Village, WhatChangedIsToldByNodeOrAsAChangeOfSize) {
    const Geometry first = loadGeometry(project);
    const auto changes = [&] { return LevelChanges(*first.level(), *loadGeometry(project).level()).text(); };
    EXPECT_EQ(changes(), "");
    writeVillage(scratch, moved, 1, "House", 0.2);
    EXPECT_EQ(changes(), "The level was read again. Moved: “House”. Repainted: “Ground”.");
    writeVillage(scratch, R"("translation": [10, 0, 0])", 12.5);
    EXPECT_THAT(changes(), HasSubstr("12.5 times the size"));
}

TEST(Anchors, TakeTheirRidersAlongOnce) {
    Document document;
    document.edit("Add", [](Project& project) {
        addAnchor(project, {5, 0, 0}, noRotation);
        for (const double z : {1, 2}) {
            addWaitingCamera(project, {{5, 2, z}}, 4);
            project.rig.waiting.cameras.back().mount.anchor = "anchor 1";
        }
    });
    const core::RigSettings& rig = document.project().rig;
    const Ids ids{rig.anchors[0].id, rig.waiting.cameras[1].id};
    document.edit("Move", [&](Project& project) { carry(project, ids, {dvec3(0), {0, 3, 0}}); }, {}, ids);
    EXPECT_EQ(rig.waiting.cameras[0].position, dvec3(5, 5, 1));
    EXPECT_EQ(rig.waiting.cameras[1].position, dvec3(5, 5, 2));
}

TEST(DefaultShots, AreInheritedOnlyWhenAskedFor) {
    const Scratch scratch;
    const auto write = [&](const char* name, const std::string& keys) {
        return scratch.write(name, R"({"format": "sightline-project", "version": 1, )" + keys + "}");
    };
    const std::string house = R"("rig": {"default_shot": "high", "shots": [{"name": "low"}, {"name": "high"}]})";
    const std::string own = R"("include": ["house.sightline"], "rig": {"shots": [{"name": "cave"}]})";
    write("house.sightline", house);
    EXPECT_EQ(defaultShot(loadProject(write("level.sightline", own)))->name, "cave");
    const auto path = write("level.sightline", R"("inherit_default_shot": true, )" + own);
    Document document;
    document.open(loadProject(path), path);
    EXPECT_EQ(document.project().rig.defaultShot, "high");
    write("house.sightline", replaced(house, R"(shot": "high)", R"(shot": "low)"));
    document.reloadLibrary();
    EXPECT_EQ(document.project().rig.defaultShot, "low");
    EXPECT_EQ(projectText(document.project(), scratch.folder), contentOf(path));
    document.edit("Choose", [](Project& project) { project.rig.defaultShot = "cave"; });
    document.save(path);
    EXPECT_EQ(defaultShot(loadProject(path))->name, "cave");
}

class Standing : public testing::Test {
protected:
    Standing() {
        zone.position = {0, 1.5, 0};
        zone.size = {12, 4, 12};
    }

    void addBox(const dvec3& position, const dvec3& size, const core::Names& tags = {}) {
        addBlock(project, {0, {}, BlockShape::Box, position, noRotation, size, tags});
    }

    dvec3 feet() const {
        return standingIn(zone, Geometry(nullptr, project)).position;
    }

    Project project = emptyProject();
    core::Zone zone;
};

TEST_F(Standing, IsInTheMiddleUnlessAPillarOrWaterIs) {
    EXPECT_TRUE(isNear(feet(), dvec3(0)));
    addBox({0, 4, 0}, {5, 8, 5});
    EXPECT_GT(std::max(std::abs(feet().x), std::abs(feet().z)), 3);
    EXPECT_NEAR(feet().y, 0, 1e-3);
    project.blockout.pop_back();
    addBox({0, 0.3, 0}, {4, 0.6, 60}, {"water"});
    EXPECT_GT(std::abs(feet().x), 2);
    EXPECT_GT(std::abs(findSpawn(Geometry(nullptr, project))->position.x), 2);
}

TEST_F(Standing, IsInAnArmOfAZoneShapedLikeAnL) {
    zone.shape = core::ZoneShape::Prism;
    zone.points = {{-6, -6}, {6, -6}, {6, -3}, {-3, -3}, {-3, 6}, {-6, 6}};
    EXPECT_LT(std::min(feet().x, feet().z), -3);
}

TEST_F(Standing, ForABlendIsAtTheDoor) {
    project.spawn.position = {-20, 0, 0};
    addBox({-6, 2, 0}, {0.5, 4, 12});
    addBox({0, 2, 6}, {12, 4, 0.5});
    addBox({0, 2, -6}, {12, 4, 0.5});
    addFixedCamera(project, {{0, 3, 3}}, 4, addZone(project, zone));
    const Spawn place = rehearseBlend(project, "follow", "fixed 1", Geometry(nullptr, project)).subject;
    EXPECT_NEAR(place.position.x, 5.5, 0.6);
    EXPECT_TRUE(isNear(place.forward, -unitX));
}

TEST_F(Standing, UnderANewRailIsNotSeenFromStraightAbove) {
    addDrawnRail(project, {{-15, 3, 0}, {15, 3, 0}}, false, fixed::nothing);
    const Geometry geometry(nullptr, project);
    const auto seen = rehearseShot(project, "rail 1", {}, standingFor(project, "rail 1", geometry), geometry);
    EXPECT_GT((seen->view.rotation * -unitZ).y, -0.5);
}

TEST(ShotColors, OfFortyShotsAllDiffer) {
    Project project = newProject();
    while (project.rig.shots.size() < 40) {
        addShot(project, core::orbitType);
    }
    for (const core::Shot& one : project.rig.shots) {
        for (const core::Shot* other = project.rig.shots.data(); other != &one; ++other) {
            EXPECT_GT(glm::distance(shotColor(project, one.name), shotColor(project, other->name)), 0.15F);
        }
    }
}

} // namespace
} // namespace sightline::model
