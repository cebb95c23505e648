#include "model/ground/coverage.h"
#include "model/preview/rehearsal.h"
#include "tests/model/play_fixture.h"

namespace sightline::model {
namespace {

class Ground : public Playing {
protected:
    Ground() {
        project.blockout[0].size = {20, 1, 20};
    }

    Survey survey() const {
        return {project, characterOf(project), {nullptr, project}};
    }

    bool reaches(const dvec3& place) const {
        const Survey found = survey();
        return glm::distance(found.square(found.nearest(place).value()).feet, place) < 0.9;
    }

    void addZoneOver(double left, double right, const char* shot, int priority) {
        core::Zone zone;
        zone.position = {(left + right) / 2, 1, 0};
        zone.size = {right - left, 4, 20};
        zone.shot = shot;
        zone.priority = priority;
        addZone(project, zone);
    }
};

TEST_F(Ground, IsReachedOnlyByTheCharactersOwnAbilities) {
    add({-7, 1.25, -7}, {4, 2.5, 4});
    add({7, 4, -7}, {4, 8, 4}, {"climbable"});
    add({0, 5.4, 6}, {20, 9, 3});
    add({15, -0.5, 0}, {4, 1, 4});
    const std::array<dvec3, 4> places{{{-7, 2.5, -7}, {7, 8, -7}, {0, 0, 6}, {15, 0, 0}}};
    for (const dvec3& place : places) {
        EXPECT_TRUE(reaches(place)) << place.x;
    }
    settings().jump.enabled = settings().climb.enabled = settings().crawl.enabled = false;
    settings().floating.enabled = false;
    for (const dvec3& place : places) {
        EXPECT_FALSE(reaches(place)) << place.x;
    }
}

TEST_F(Ground, IsReachedAcrossAGapAsFarAsEachAbilityCarries) {
    // Two jumps of 0.71 s at 6 m/s carry 8.5 m. A fall of 12 m takes 1 s, in which a vehicle goes 12 m.
    add({0, -0.5, 19}, {4, 1, 4});
    add({-16, -0.5, -40}, {4, 1, 4});
    add({23, -12.5, 0}, {4, 1, 4});
    add({0, 3.5, -16}, {4, 1, 4});
    const auto reached = [&] {
        return std::array{reaches({0, 0, 19}), reaches({-16, 0, -40}), reaches({23, -12, 0}), reaches({0, 4, -16})};
    };
    EXPECT_THAT(reached(), testing::ElementsAre(true, true, true, false));
    settings().floating.enabled = false;
    EXPECT_THAT(reached(), testing::ElementsAre(true, false, true, false));
    settings().jump.enabled = false;
    EXPECT_THAT(reached(), testing::ElementsAre(false, false, true, false));
    settings().drive.enabled = false;
    EXPECT_THAT(reached(), testing::ElementsAre(false, false, false, false));
}

TEST_F(Ground, OfOpenCountryKeepsItsWellsAndItsPosts) {
    project.blockout[0] = {9, "west", BlockShape::Box, {-50, -0.5, 0}, noRotation, {200, 1, 200}};
    add({76, -0.5, 0}, {48, 1, 200});
    add({51, -0.5, 51}, {2, 1, 98});
    add({51, -0.5, -50}, {2, 1, 100});
    add({51, -2.5, 1}, {4, 1, 4});
    add({-84.04, 2, 60.04}, {0.3, 4, 0.3});
    EXPECT_TRUE(reaches({51, -2, 1}));
    const Survey found = survey();
    EXPECT_FALSE(Survey::isOnPlain(found.nearest({-84, 0, 60}).value()));
    EXPECT_TRUE(Survey::isOnPlain(found.nearest({-84, 0, 20}).value()));
}

TEST_F(Ground, CoversAPlanetOnce) {
    project.blockout = {{9, "planet", BlockShape::Sphere, {0, -10, 0}, noRotation, dvec3(20)}};
    project.rig.world = {core::WorldShape::Sphere, {0, -10, 0}};
    addZoneOver(-1, 1, "follow", 0);
    project.rig.zones[0].size = dvec3(100);
    EXPECT_NEAR(mapCoverage(project, survey()).areas.at("follow"), 1257, 60);
}

TEST_F(Ground, IsMappedByTheShotThatWinsWithTiesAndOverlaps) {
    addZoneOver(-8, 0, "first_person", 0);
    addZoneOver(-2, 4, "follow", 0);
    addZoneOver(-8, -5, "follow", -1);
    const CoverageMap map = mapCoverage(project, survey());
    EXPECT_NEAR(map.tiedArea, 2 * 20, 2);
    EXPECT_DOUBLE_EQ(map.overlapArea, 3 * 20);
    EXPECT_DOUBLE_EQ(map.areas.at("first_person"), 6 * 20);
}

TEST_F(Ground, HasWaitingCamerasThatAlternateWithinTheirRange) {
    for (const auto& [x, focus] : {std::pair(0, 20), {5, 20}, {9, 3}, {90, 3}}) {
        addWaitingCamera(project, {{x, 2, 0}}, focus);
    }
    EXPECT_THAT(rehearseWaiting(project, dvec3(0)), testing::ElementsAre("waiting 1", "waiting 3", "waiting 2"));
}

} // namespace

} // namespace sightline::model
