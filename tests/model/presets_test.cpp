#include "model/formats/project_file.h"
#include "model/scene/markup.h"
#include "model/scene/projector.h"
#include "model/tools/driver_edits.h"
#include "model/tools/hero_size.h"
#include "model/tools/presets.h"
#include "model/tools/rail_edits.h"
#include "tests/model/audit_fixture.h"
#include "tests/model/play_fixture.h"

namespace sightline::model {
namespace {

const ShotPreset& presetNamed(std::string_view name) {
    return *std::ranges::find_if(shotPresets(), [&](const ShotPreset& preset) { return preset.name == name; });
}

Id usePreset(Project& project, std::string_view name) {
    return addPresetShot(project, presetNamed(name), {{}, fixed::rig, {nullptr, project}});
}

class Gallery : public Auditing {
protected:
    Gallery() {
        project = loadProject(SIGHTLINE_SOURCE "/resources/samples/gallery.sightline");
    }
};

TEST_F(Gallery, HasAStationForEachPresetAndNoFaultButAJolt) {
    for (const ShotPreset& preset : shotPresets()) {
        EXPECT_NE(findNamed(project.spawns, preset.name), nullptr) << preset.name;
        EXPECT_NE(findNamed(project.rig.shots, preset.name), nullptr) << preset.name;
    }
    EXPECT_THAT(project.accepted, testing::IsEmpty());
    for (const Finding& finding : run().findings) {
        EXPECT_THAT(std::string(nameOf(finding.kind)), testing::AnyOf("reversal", "pop", "rush", "pumping"))
            << finding.message;
    }
}

TEST_F(Playing, EveryPresetFilmsALevelOfItsOwnWithHeroesOfAnySize) {
    for (const double height : {0.5, 1.8, 9.0}) {
        for (const ShotPreset& preset : shotPresets()) {
            project = emptyProject();
            resizeHero(project, height);
            usePreset(project, preset.name);
            for (const Problem& problem : checkProject(project)) {
                FAIL() << preset.name << " at " << height << ": " << problem.place << ": " << problem.message;
            }
            start();
            session->setFlag(preset.flag != nullptr ? preset.flag : "none", true);
            hold(1);
            EXPECT_STREQ(session->frame().shot, preset.name);
            const Projector lens{viewpointOf(session->frame()), {16, 9}};
            const dvec2 head = lens.toPixel(feet() + unitY * (0.9 * height)).value_or(dvec2(-1));
            EXPECT_EQ(head, glm::clamp(head, dvec2(0), lens.size)) << preset.name << " at " << height;
        }
    }
}

TEST_F(Playing, EachShapeThatHidesTheSubjectIsReportedByItself) {
    usePreset(project, "side-on");
    add({0, 3, 4}, {2, 6, 1});
    add({0, 3, 8}, {2, 6, 1});
    add({6, 3, 4}, {2, 6, 1});
    start();
    hold(1);
    std::vector<std::uint64_t> faded;
    std::ranges::transform(session->director().occluders(), std::back_inserter(faded), &Occluder::id);
    EXPECT_THAT(faded, testing::UnorderedElementsAre(firstBlockObject + 1, firstBlockObject + 2));
}

TEST_F(Auditing, AWallThatIsSeenThroughHidesNothing) {
    usePreset(project, "side-on");
    addWall({0, 4, 3}, {8, 8, 0.5});
    run();
    EXPECT_EQ(found("hidden"), nullptr);
    EXPECT_EQ(found("clip"), nullptr);
}

TEST_F(Auditing, AnOrthographicPictureThatBeginsUnderTheGroundIsCut) {
    addFixed("flat", {0, 3, 9}, dvec3(0, 1, 0)).viewHeight = 12;
    addArea("stage", {0, 1, 0}, {4, 4, 4}, "flat");
    expectFound("clip", {0, 0, 0}, 20, "flat");
}

TEST_F(Playing, AFlatPresetsPitchIsTheDesignersAndNotThePlayers) {
    findIn(project.rig.shots, usePreset(project, "isometric"))->orbit.pitch = 55;
    start();
    PlayerInput input;
    input.stick = {1, 1};
    input.mouse = {50, 50};
    for (int step = 0; step < 60; ++step) {
        session->advance(input, stepSeconds);
    }
    EXPECT_NEAR(session->frame().pitch, 55, 1e-6);
}

TEST_F(Auditing, AConversationIsJudgedOnlyWhereOneCouldBeHeld) {
    project.blockout[0].size = {90, 1, 90};
    project.blockout.resize(1);
    addWall({30, 2, 30}, {12, 4, 12});
    usePreset(project, "conversation");
    run();
    EXPECT_EQ(found("hidden"), nullptr);
}

TEST(RailEdits, ARailThatIsFlownPassesThroughEachViewLookingAsItDid) {
    Project project = newProject();
    const std::array<Viewpoint, 3> views{{{{0, 5, 0}, core::viewRotation(0, 10)},
                                          {{10, 5, 0}, core::viewRotation(-40, 0)},
                                          {{40, 9, -5}, core::viewRotation(-120, 30)}}};
    Id id = fixed::nothing;
    for (const Viewpoint& view : views) {
        id = dropRailKey(project, id, view, 3);
        EXPECT_THAT(checkProject(project), testing::IsEmpty());
    }
    core::RailSettings& rail = findIn(project.rig.shots, id)->rail;
    EXPECT_NEAR(rail.seconds.value_or(0), 41.0 / 5, 0.2);
    reshapeRail(rail, [](core::RailSettings& edited) { edited.points.insert(edited.points.begin() + 1, {5, 20, 0}); });
    ASSERT_EQ(rail.keys.size(), views.size());
    for (std::size_t index = 0; index < views.size(); ++index) {
        const dvec3 place = placeOf(rail.keys[index], core::RailPath(rail));
        EXPECT_TRUE(isNear(place, views.at(index).position, 0.01));
        EXPECT_TRUE(isNear(glm::normalize(rail.keys[index].lookAt - place), views.at(index).rotation * -unitZ, 0.01));
    }
}

TEST(DriverEdits, ANewDriverChangesNothingAndItsKeysSuitItsSource) {
    Project project = newProject();
    const CurveRef ref = addDriver(project, project.rig.shots[0].id, "distance");
    const auto keys = [&] { return driverAt(project, ref)->keys; };
    EXPECT_THAT(keys(), testing::ElementsAre(core::DriverKey{0, 5}, core::DriverKey{6, 5}));
    followSource(project, ref, "fear");
    EXPECT_THAT(keys(), testing::ElementsAre(core::DriverKey{0, 5}, core::DriverKey{1, 5}));
    EXPECT_EQ(parametersOf(project).at("fear"), dvec2(0, 1));
    resizeHero(project, 3.6);
    EXPECT_EQ(keys().back().value, 10);
}

TEST(BasedShots, KeepWhatAppliesOnlyBecauseOfTheirBase) {
    const Project project = parseProject(R"({"format": "sightline-project", "version": 1, "rig": {"shots": [
        {"name": "a", "collision": {"see_through": true}}, {"name": "b", "base": "a", "collision": {"fade_seconds": 2}},
        {"name": "c", "kind": "rail", "points": [[0, 0, 0], [9, 0, 0]], "seconds": 4},
        {"name": "d", "base": "c", "ease": 0.4}]}})",
                                         "based.sightline");
    EXPECT_THAT(checkProject(project), testing::IsEmpty());
    EXPECT_EQ(project.rig.shots[1].orbit.collision.fadeSeconds, 2);
    EXPECT_EQ(project.rig.shots[3].rail.ease, 0.4);
    EXPECT_EQ(project.rig.shots[3].rail.seconds, 4);
}

} // namespace
} // namespace sightline::model
