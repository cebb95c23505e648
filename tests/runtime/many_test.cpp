#include "fixture.h"

namespace sightline::test {
namespace {

std::string listOf(const dvec3& v) {
    return "[" + std::to_string(v.x) + "," + std::to_string(v.y) + "," + std::to_string(v.z) + "]";
}

/// Spheres on whole metres, every third of which rides a raft that the game has moved 30 m east.
class ManySpheres : public testing::Test {
protected:
    static constexpr std::size_t count = 400;

    ManySpheres() {
        for (std::size_t index = 0; index < count; ++index) {
            centers.push_back(glm::round(random.within({-100, -5, -100}, {100, 5, 100})));
            radii.push_back(std::round(random.between(2, index % 50 == 0 ? 90 : 15)));
        }
        game.input.anchors = raft;
    }

    std::string membersOf(std::size_t index) const {
        return R"("name": ")" + std::to_string(index) + R"(", "position": )" + listOf(centers[index]) +
               (index % 3 == 0 ? R"(, "anchor": "raft")" : "");
    }

    std::vector<std::string> namesHolding(const dvec3& point) const {
        std::vector<std::string> names;
        for (std::size_t index = 0; index < count; ++index) {
            if (glm::distance(centers[index] + dvec3(index % 3 == 0 ? 30 : 0, 0, 0), point) <= radii[index]) {
                names.push_back(std::to_string(index));
            }
        }
        return names;
    }

    void load(const std::string& members) {
        game.director = Director(
            rigOf(R"("anchors": [{"name": "raft", "position": [0, 0, 0]}], "subject": {"zone_height": 0},)" + members));
    }

    Random random{3};
    std::vector<dvec3> centers;
    std::vector<double> radii;
    std::array<AnchorPose, 1> raft{{{"raft", {30, 0, 0}, {}}}};
    Game game;
};

TEST_F(ManySpheres, AsZonesAreOccupiedInTheRigsOrder) {
    std::string zones;
    for (std::size_t index = 0; index < count; ++index) {
        zones += (index > 0 ? ",{" : "{") + membersOf(index) +
                 R"(, "shape": "sphere", "shot": "follow", "exit_margin": 0, "size": )" +
                 listOf(dvec3(2 * radii[index])) + "}";
    }
    load(R"("zones": [)" + zones + "]");
    for (int step = 0; step < 300; ++step) {
        game.stepAt(random.within({-110, -5, -110}, {110, 5, 110}));
        const std::vector<std::string> occupied(game.director.zones().begin(), game.director.zones().end());
        ASSERT_EQ(occupied, namesHolding(game.feet));
    }
}

TEST_F(ManySpheres, AsWaitingCamerasEachTakeATurnWithinTheirRange) {
    std::string cameras;
    for (std::size_t index = 0; index < count; ++index) {
        cameras += (index > 0 ? ",{" : "{") + membersOf(index) + R"(, "range": )" + std::to_string(radii[index]) + "}";
    }
    for (int place = 0; place < 10; ++place) {
        load(R"("waiting": {"cameras": [)" + cameras + "]}");
        game.input.skipWaiting = true;
        game.stepAt(random.within({-80, 0, -80}, {80, 0, 80}));
        for (const std::string& name : namesHolding(game.feet)) {
            ASSERT_EQ(game.step().shot, name);
        }
    }
}

} // namespace
} // namespace sightline::test
