#include "fixture.h"

#include "examples/yard_world.h"

#include <sightline/conformance.h>

namespace sightline::test {
namespace {

Level yard() {
    Level level;
    for (const auto& [corners, tags] : yardTriangles()) {
        level.add({{vec(corners[0]), vec(corners[1]), vec(corners[2])}}, tags);
    }
    return level;
}

/// The yard, through a sweep that makes one of the usual mistakes.
class Mistaken final : public World {
public:
    using Mistake = std::function<Hit(const World&, const Vec3&, const Vec3&, double, Filter)>;

    explicit Mistaken(Mistake mistake) : mistake_(std::move(mistake)) {}

    Hit sweep(const Vec3& from, const Vec3& to, double radius, Filter filter) const override {
        return mistake_(level_.world, from, to, radius, filter);
    }

    Hit pushOut(const Vec3& center, double radius, Filter filter) const override {
        return level_.world.pushOut(center, radius, filter);
    }

private:
    Level level_ = yard();
    Mistake mistake_;
};

std::string faultsOf(const World& world) {
    std::string text;
    for (const std::string& fault : checkWorld(world, 1e-4)) {
        text += fault + "\n";
    }
    return text;
}

TEST(Conformance, IsPassedByTheWorldOfTriangles) {
    EXPECT_EQ(faultsOf(yard().world), "");
}

TEST(Conformance, IsPassedByTheExamplesWorldButForTheFinThatItLacks) {
    const std::vector<std::string> faults = checkWorld(YardWorld({}, 10), 1e-4);
    EXPECT_EQ(faults.size(), 3U);
    for (const std::string& fault : faults) {
        EXPECT_NE(fault.find("the fin's"), std::string::npos) << fault;
    }
}

TEST(Conformance, SaysWhatARayInPlaceOfASphereShouldHaveGiven) {
    const Mistaken rays([](const World& world, const Vec3& from, const Vec3& to, double /*radius*/, Filter filter) {
        return world.sweep(from, to, 0, filter);
    });
    EXPECT_EQ(checkWorld(rays).at(0),
              "A sphere stops at the first surface: radius 0.5 at (0, 2, 0) to (30, 2, 0) should give "
              "distance 9.5, normal (-1, 0, 0), tags 2, but gave distance 10, normal (-1, 0, 0), tags 2.");
}

TEST(Conformance, CatchesAnIgnoredFilterAndAnOverlapThatBlocksEveryWay) {
    const Mistaken unfiltered([](const World& world, const Vec3& from, const Vec3& to, double radius,
                                 Filter /*filter*/) { return world.sweep(from, to, radius, {}); });
    EXPECT_NE(faultsOf(unfiltered).find("what the filter leaves out"), std::string::npos);
    const Mistaken sticky([](const World& world, const Vec3& from, const Vec3& to, double radius, Filter filter) {
        const Hit overlap = world.pushOut(from, radius, filter);
        return overlap.found ? Hit{true, 0, overlap.normal, overlap.tags} : world.sweep(from, to, radius, filter);
    });
    EXPECT_NE(faultsOf(sticky).find("lets a sphere leave"), std::string::npos);
}

} // namespace
} // namespace sightline::test
