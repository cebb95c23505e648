#include "model/document/copies.h"
#include "model/formats/project_file.h"
#include "model/tools/cinema_edits.h"
#include "model/tools/hero_size.h"
#include "tests/model/play_fixture.h"
#include "tests/model/tools_fixture.h"
#include "tests/scratch.h"

namespace sightline::model {
namespace {

using testing::ElementsAre;

TEST_F(Tools, ARailIsClickedOutAndItsPointsAreDraggedAddedAndClosed) {
    tools.choose(railTool);
    for (const dvec3& point : {dvec3(-8, 0, 0), dvec3(-8, 0, -10), dvec3(8, 0, -10)}) {
        drag(point, point);
    }
    tools.inHand()->finish();
    const auto rail = [&] { return findIn(document.project().rig.shots, document.selection())->rail; };
    EXPECT_THAT(rail().points, ElementsAre(dvec3(-8, 3, 0), dvec3(-8, 3, -10), dvec3(8, 3, -10)));
    drag({-8, 3, 0}, {-20, 3, -10});
    drag({-14, 3, -10}, {-14, 3, -14});
    EXPECT_TRUE(isNear(rail().points.at(1), {-14, 3, -14}, 0.3));
    drag({8, 3, -10}, {-20, 3, -10});
    EXPECT_TRUE(rail().closed);
    EXPECT_EQ(rail().points.size(), 3);
}

TEST_F(Tools, AFadeBandIsDraggedInFromAZonesSide) {
    makeBox();
    document.edit("Ask", [](Project& project) { project.rig.zones[0].shot = "first_person"; });
    drag({4, 1.5, 1}, {2.5, 1.5, 1});
    EXPECT_NEAR(zone().fade, 1.5, 0.01);
}

TEST_F(Tools, AConfinerIsDrawnLikeAZoneAndFollowsItsNameAndItsShot) {
    const Id shot = document.project().rig.shots[0].id;
    tools.chooseConfiner(shot);
    drag({-4, 0, -2}, {4, 0, 4});
    document.edit("Rename", [&](Project& project) { rename(project, zone().id, "pen"); });
    EXPECT_EQ(document.project().rig.shots[0].confiner.zone, "pen");
    EXPECT_THAT(document.problems(), testing::IsEmpty());
    Project other;
    paste(other, copiedText(document.project(), {shot}));
    EXPECT_EQ(other.rig.zones.at(0).name, "pen");
    document.edit("Delete", [&](Project& project) { remove(project, zone().id); });
    EXPECT_EQ(document.project().rig.shots[0].confiner.zone, "");
}

TEST_F(Playing, ALiftCarriesTheCharacterUpAndDown) {
    addAnchor(project, dvec3(0), noRotation);
    project.rig.anchors[0].preview = {{2, 5, 0}, 0, 10};
    add({0, 0, 0}, {3, 0.2, 3});
    project.blockout.back().anchor = "anchor 1";
    start();
    hold(6);
    EXPECT_TRUE(isNear(feet(), {2, 5.1, 0}, 0.02));
    hold(5);
    EXPECT_TRUE(isNear(feet(), {0, 0.1, 0}, 0.02));
}

TEST_F(Playing, TheViewTurnsWithALiftThatTurns) {
    addAnchor(project, dvec3(0), noRotation);
    project.rig.anchors[0].preview = {{8, 3, 0}, 70, 10};
    add({0, 0, 0}, {4, 0.2, 4});
    project.blockout.back().anchor = "anchor 1";
    start();
    hold(6);
    EXPECT_NEAR(session->frame().yaw, 70, 0.5);
}

TEST_F(Playing, ARiderStandsUprightAndAJumpLandsOnTheDeckAgain) {
    addAnchor(project, dvec3(0), noRotation);
    project.rig.anchors[0].preview = {{24, 0, 0}, 0, 12};
    add({0, 0, 0}, {2, 0.2, 2});
    project.blockout.back().anchor = "anchor 1";
    start();
    hold(3.8);
    tap(Action::Jump);
    hold(3);
    EXPECT_TRUE(isNear(feet(), {24, 0.1, 0}, 0.9));

    project.rig.anchors[0].preview.travel = {0, 12, 0};
    start();
    hold(4);
    EXPECT_NEAR(session->input().headPosition.y - feet().y, 1.65, 0.03);
    EXPECT_GT(session->director().idleSeconds(), 3.5);
}

TEST_F(Playing, AHeroOfAnySizePlaysAndIsFilmedAlike) {
    const auto play = [&](double height) {
        project = emptyProject();
        project.blockout[0].size = {400, 1, 400};
        project.blockout[0].position = {0, -0.5, 0};
        resizeHero(project, height);
        start();
        hold(2, ahead);
        const double jump = hold(0.6, ahead, Action::Jump);
        hold(2);
        return std::array{dvec3(0, jump, feet().z) / height, (toGlm(session->frame().position) - feet()) / height};
    };
    const std::array usual = play(1.8);
    for (const double height : {0.4, 6.0}) {
        const std::array sized = play(height);
        EXPECT_TRUE(isNear(sized[0], usual[0], 0.05)) << height;
        EXPECT_TRUE(isNear(sized[1], usual[1], 0.05)) << height;
        EXPECT_EQ(project.rig.subject.height, height);
    }
}

TEST(LevelCameras, AreImportedScaledAndNamed) {
    const Scratch scratch;
    Project project = newProject();
    project.level.scale = 2;
    project.level.file = scratch
                             .write("level.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
"nodes": [{"mesh": 0, "translation": [1, 0, 0], "children": [1]}, {"name": "hall/door", "camera": 0, "translation": [0, 2, 3], "rotation": [0, 1, 0, 0]}],
"cameras": [{"type": "perspective", "perspective": {"yfov": 0.5235987756, "znear": 0.1}}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
"buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})")
                             .string();
    addLevelCameras(project, loadGeometry(project), false);
    const core::Shot& shot = project.rig.shots.back();
    EXPECT_EQ(std::tuple(shot.name, shot.fov), std::tuple("hall-door", 30));
    EXPECT_TRUE(isNear(shot.fixed.position, {2, 4, 6}));
    EXPECT_TRUE(isNear(shot.fixed.lookAt, {2, 4, 26}));
}

} // namespace
} // namespace sightline::model
