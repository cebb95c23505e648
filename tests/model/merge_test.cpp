#include "model/formats/merge.h"
#include "model/formats/project_file.h"
#include "model/project/carrying.h"
#include "model/project/edits.h"
#include "tests/scratch.h"

namespace sightline::model {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Two branches of a project that has a zone, "hall", which asks for the shot "door".
class Branches : public testing::Test {
protected:
    Branches() {
        Project start = emptyProject();
        addZoneAndCamera(start, {0, 0, 0});
        rename(start, start.rig.zones[0].id, "hall");
        rename(start, start.rig.shots.back().id, "door");
        base = projectText(start, {});
        ours = parseProject(*base, "ours");
        theirs = ours;
    }

    static void addZoneAndCamera(Project& project, const dvec3& place) {
        core::Zone zone;
        zone.position = place;
        addFixedCamera(project, {place + 3.0}, 5, addZone(project, zone));
    }

    Project merge(const std::set<std::string>& theirsWins = {}) {
        merged =
            mergeProjects({projectText(ours, {}), projectText(theirs, {}), base}, "merged", {theirsWins, sameObjects});
        Project project = parseProject(merged.text, "merged");
        EXPECT_FALSE(core::hasErrors(checkProject(project))) << merged.text;
        return project;
    }

    static dvec3 cameraOf(const Project& project, const char* zone) {
        return findNamed(project.rig.shots, findNamed(project.rig.zones, zone)->shot)->fixed.position;
    }

    std::optional<std::string> base;
    std::set<std::string> sameObjects;
    Project ours;
    Project theirs;
    Merged merged;
};

TEST_F(Branches, ThatEachAddAZoneKeepBothWithTheirOwnCameras) {
    addZoneAndCamera(ours, {10, 0, 0});
    addZoneAndCamera(theirs, {20, 0, 0});
    ensureBlendPair(ours, "door", "fixed 1");
    ensureBlendPair(theirs, "door", "fixed 1");
    const Project project = merge();
    EXPECT_THAT(merged.conflicts, IsEmpty());
    EXPECT_EQ(cameraOf(project, "zone 1"), dvec3(13, 3, 3));
    EXPECT_EQ(cameraOf(project, "zone 2"), dvec3(23, 3, 3));
    EXPECT_EQ(project.rig.blends.pairs.at(1).to, "fixed 2");
}

TEST_F(Branches, ThatAddTheSameThingHaveItOnce) {
    addZoneAndCamera(ours, {10, 0, 0});
    addZoneAndCamera(theirs, {10, 0, 0});
    merge();
    EXPECT_EQ(merged.text, projectText(ours, {}));
}

TEST_F(Branches, WithNoKnownAncestorStillKeepBothZones) {
    addZoneAndCamera(ours, {10, 0, 0});
    addZoneAndCamera(theirs, {20, 0, 0});
    base.reset();
    const Project project = merge();
    EXPECT_THAT(merged.conflicts, IsEmpty());
    EXPECT_EQ(project.rig.zones.size(), 3);
    EXPECT_EQ(cameraOf(project, "zone 2"), dvec3(23, 3, 3));
    EXPECT_THAT(merged.namesakes, testing::Contains(R"(rig.zones["zone 1"])"));
}

TEST_F(Branches, WithNoKnownAncestorAskWhetherBothMovedOneZone) {
    ours.rig.zones[0].position.x = 1;
    theirs.rig.zones[0].position.x = 2;
    base.reset();
    merge();
    ASSERT_THAT(merged.namesakes, ElementsAre(R"(rig.zones["hall"])"));
    sameObjects = {R"(rig.zones["hall"])"};
    const Project project = merge({R"(rig.zones["hall"].position)"});
    ASSERT_EQ(project.rig.zones.size(), 1);
    EXPECT_EQ(project.rig.zones[0].position.x, 2);
}

TEST_F(Branches, WithNoKnownAncestorAskAboutWhatOneMayHaveRemoved) {
    theirs.rig.zones.clear();
    theirs.rig.shots.back().fov = 35;
    base.reset();
    const Project project = merge({R"(rig.zones["hall"])", R"(rig.shots["door"].fov)"});
    EXPECT_EQ(merged.conflicts.size(), 2);
    EXPECT_THAT(project.rig.zones, IsEmpty());
    EXPECT_EQ(project.rig.shots.back().fov, 35);
}

TEST_F(Branches, WithNoKnownAncestorAskAboutABlendThatBothChanged) {
    for (auto [project, seconds] : {std::pair(&ours, 2.0), {&theirs, 3.0}}) {
        findIn(project->rig.blends.pairs, ensureBlendPair(*project, "follow", "door"))->rule.seconds = seconds;
        ensureBlendPair(*project, "door", "follow");
    }
    base.reset();
    EXPECT_EQ(merge().rig.blends.pairs.at(0).rule.seconds, 2);
    ASSERT_EQ(merged.conflicts.size(), 1);
    EXPECT_THAT(merged.conflicts[0].place, testing::EndsWith("seconds"));
}

TEST_F(Branches, WithNoKnownAncestorHeedTheAnswerForEachNamesake) {
    ours.rig.zones[0].position.x = 1;
    addZone(ours, {});
    addZone(theirs, {});
    theirs.rig.zones[1].position.x = 5;
    base.reset();
    sameObjects = {R"(rig.zones["zone 1"])"};
    EXPECT_EQ(merge().rig.zones.size(), 3);
    EXPECT_THAT(merged.namesakes, ElementsAre(R"(rig.zones["hall"])"));
}

TEST_F(Branches, ThatBothAddedTheFileHaveRemovedNothing) {
    addZoneAndCamera(theirs, {20, 0, 0});
    base = "";
    EXPECT_EQ(merge().rig.zones.size(), 2);
    EXPECT_THAT(merged.conflicts, IsEmpty());
}

TEST(ConflictMarkers, ThatWeaveTwoNamesakesIntoOneSideAreRefused) {
    const std::string woven = R"({"rig": {"shots": [{"name": "camera 1"}, {"name": "camera 1", "fov": 30}]}})";
    EXPECT_THAT([&] { refuseWovenNamesakes({"{}", woven, std::nullopt}, "town"); },
                testing::ThrowsMessage<FileError>(HasSubstr(R"(both branches added "camera 1" to rig.shots)")));
}

TEST_F(Branches, CarryARenameIntoWhatTheOtherEditedAndAdded) {
    rename(ours, ours.rig.shots.back().id, "porch");
    theirs.rig.shots.back().fov = 35;
    core::Zone zone;
    zone.shot = "door";
    addZone(theirs, zone);
    for (int turn = 0; turn < 2; ++turn) {
        const Project project = merge();
        EXPECT_THAT(merged.conflicts, IsEmpty());
        EXPECT_EQ(findNamed(project.rig.shots, "porch")->fov, 35);
        EXPECT_EQ(project.rig.zones.at(1).shot, "porch");
        std::swap(ours, theirs);
    }
}

TEST_F(Branches, ConflictOnlyWhereBothChangedOneField) {
    ours.rig.zones[0].priority = 1;
    theirs.rig.zones[0].priority = 2;
    theirs.rig.zones[0].fade = 1;
    EXPECT_EQ(merge().rig.zones[0].priority, 1);
    ASSERT_EQ(merged.conflicts.size(), 1);
    EXPECT_EQ(merged.conflicts[0].place, "rig.zones[\"hall\"].priority");
    const Project project = merge({merged.conflicts[0].place});
    EXPECT_EQ(project.rig.zones[0].priority, 2);
    EXPECT_EQ(project.rig.zones[0].fade, 1);
}

TEST_F(Branches, KeepAShotThatOneRemovedAndTheOtherBeganToUse) {
    remove(ours, ours.rig.shots.back().id);
    theirs.rig.cues.push_back({theirs.nextId++, "knock", "door"});
    EXPECT_EQ(merge().rig.shots.back().name, "door");
    EXPECT_THAT(merged.notes, ElementsAre(HasSubstr("“door” was kept")));
}

TEST_F(Branches, KnowAnObjectWhoseNameAnotherHasTaken) {
    rename(ours, ours.rig.zones[0].id, "porch");
    addZoneAndCamera(ours, {50, 0, 0});
    rename(ours, ours.rig.zones[1].id, "hall");
    theirs.rig.zones[0].fade = 1;
    const Project project = merge();
    EXPECT_EQ(findNamed(project.rig.zones, "porch")->fade, 1);
    EXPECT_EQ(findNamed(project.rig.zones, "hall")->fade, 0);
}

TEST_F(Branches, TellBlocksOfOneNameApart) {
    for (const double x : {1, 2, 3}) {
        ours.blockout.push_back({ours.nextId++, "wall", BlockShape::Box, {x, 0, 0}});
    }
    base = projectText(ours, {});
    theirs = ours;
    ours.blockout.erase(ours.blockout.begin() + 1);
    theirs.blockout[2].color = "#ff0000";
    const Project project = merge();
    EXPECT_EQ(project.blockout.at(1).position.x, 2);
    EXPECT_EQ(project.blockout.at(1).color, "#ff0000");
}

TEST_F(Branches, CarryWhatOneAddedThroughTheOthersRescaling) {
    carryEverything(ours, {.scale = 0.01});
    ours.level.scale = 0.01;
    addZoneAndCamera(theirs, {200, 0, 0});
    EXPECT_EQ(merge().rig.zones.at(1).position.x, 2);
    EXPECT_THAT(merged.conflicts, IsEmpty());
}

TEST_F(Branches, CarryANudgeAlongWithABuildingThatMoved) {
    ours.rig.zones[0].follows.node = "Inn";
    base = projectText(ours, {});
    theirs = ours;
    ours.rig.zones[0].position.x = 2;
    theirs.rig.zones[0].position.x = 20;
    theirs.rig.zones[0].follows.position.x = 20;
    const core::Zone zone = merge().rig.zones[0];
    EXPECT_THAT(merged.conflicts, IsEmpty());
    EXPECT_EQ(zone.position.x, 22);
    EXPECT_EQ(zone.follows.position.x, 20);
}

TEST_F(Branches, KeepUnknownKeysAndOurLayout) {
    const std::string start = "{\"format\": \"sightline-project\", \"version\": 1,\r\n\t\"rig\": {\"zones\": [%]}}";
    merged = mergeProjects({replaced(start, "%", R"({"name":"a", "fade":1})"),
                            replaced(start, "%", R"({"name": "a", "todo": "light"})"),
                            replaced(start, "%", R"({"name": "a"})")},
                           "merged");
    EXPECT_EQ(merged.text, replaced(start, "%", R"({"name":"a", "fade":1, "todo": "light"})"));
}

TEST_F(Branches, OfRandomEditsToTheirOwnFieldsLoseNone) {
    std::mt19937 random(3);
    for (int round = 0; round < 30; ++round) {
        ours = parseProject(*base, "ours");
        theirs = ours;
        std::size_t zones = ours.rig.zones.size();
        for (Project* side : {&ours, &theirs}) {
            for (auto added = random() % 3; added > 0; --added, ++zones) {
                addZoneAndCamera(*side, dvec3(random() % 9999, 0, random() % 9999));
            }
        }
        const std::size_t edited = random() % parseProject(*base, "base").rig.zones.size();
        ours.rig.zones[edited].priority = round + 1;
        rename(theirs, theirs.rig.zones[edited].id, "room " + std::to_string(round));
        const Project project = merge();
        EXPECT_THAT(merged.conflicts, IsEmpty());
        ASSERT_EQ(project.rig.zones.size(), zones);
        EXPECT_EQ(findNamed(project.rig.zones, "room " + std::to_string(round))->priority, round + 1);
        for (const core::Zone& zone : project.rig.zones) {
            EXPECT_EQ(cameraOf(project, zone.name.c_str()), zone.position + 3.0);
        }
        base = round % 10 == 0 ? merged.text : base;
    }
}

TEST(ConflictMarkers, PartIntoTheirTextsInEitherStyle) {
    const ConflictSides plain = sidesOf("a\r\n<<<<<<< HEAD\r\nb\r\n=======\r\nc\r\n>>>>>>> other\r\nd\r\n");
    EXPECT_EQ(plain.ours, "a\r\nb\r\nd\r\n");
    EXPECT_EQ(plain.theirs, "a\r\nc\r\nd\r\n");
    EXPECT_EQ(plain.base, std::nullopt);
    EXPECT_EQ(sidesOf("a\n<<<<<<< HEAD\nb\n||||||| old\ne\n=======\nc\n>>>>>>> other\n").base, "a\ne\n");
}

} // namespace
} // namespace sightline::model
