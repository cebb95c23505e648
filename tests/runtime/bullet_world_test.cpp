#include "fixture.h"

namespace sightline::test {
namespace {

void expectHit(const Hit& hit, double distance, const dvec3& normal, Tags tags) {
    EXPECT_TRUE(hit.found);
    EXPECT_NEAR(hit.distance, distance, 1e-4);
    EXPECT_TRUE(isNear(vec(hit.normal), normal, 1e-4));
    EXPECT_EQ(hit.tags, tags);
}

/// Steps along by the room that there is, which can never overshoot.
double bruteSweep(const Level& level, const dvec3& from, const dvec3& to, double radius) {
    const double length = glm::distance(from, to);
    double distance = 0;
    while (distance < length) {
        const double room = level.clearance(from + (to - from) * (distance / length)) - radius;
        if (room < 1e-7) {
            return distance;
        }
        distance += room;
    }
    return length;
}

Level scatteredTriangles(Random& random, const dvec3& origin) {
    std::vector<Triangle> triangles;
    for (int count = 0; count < 300; ++count) {
        const dvec3 corner = random.within(dvec3(-10), dvec3(10));
        const dvec3 edge = random.within(dvec3(-3), dvec3(3));
        const bool degenerate = count % 20 == 0;
        triangles.push_back({corner, corner + edge, degenerate ? corner : corner + random.within(dvec3(-3), dvec3(3))});
    }
    Level level;
    level.origin = origin;
    level.add(triangles);
    return level;
}

TEST(BulletWorld, AgreesWithBruteForceNearTheOriginAndFarFromIt) {
    Random random(1);
    for (const dvec3& origin : {dvec3(0), dvec3(1e6, 0, -1e6)}) {
        const Level level = scatteredTriangles(random, origin);
        int hits = 0;
        for (int count = 0; count < 500; ++count) {
            const dvec3 from = origin + random.within(dvec3(-10), dvec3(10));
            const dvec3 to = from + (count % 5 == 0 ? dvec3(0, -8, 0) : random.within(dvec3(-8), dvec3(8)));
            const double radius = random.between(0.01, 1);
            const double depth = radius - level.clearance(from);
            ASSERT_NEAR(level.world.pushOut(plain(from), radius, {}).distance, std::max(depth, 0.0), 1e-5);
            ASSERT_EQ(level.world.sweep(plain(from), plain(to), 0, {}).found, level.blocks(from, to));
            if (depth < 0) {
                const Hit hit = level.world.sweep(plain(from), plain(to), radius, {});
                ASSERT_NEAR(hit.found ? hit.distance : glm::distance(from, to), bruteSweep(level, from, to, radius),
                            1e-3);
                hits += hit.found ? 1 : 0;
            }
        }
        EXPECT_GT(hits, 100);
    }
}

TEST(BulletWorld, RayCannotSlipBetweenTwoTriangles) {
    Level level;
    level.box({0, 0, 0}, {2, 2, 2});
    for (int step = -10; step <= 10; ++step) {
        const double along = step / 10.0;
        expectHit(level.world.sweep({along, along, 5}, {along, along, 0}, 0, {}), 4, {0, 0, 1}, 0);
    }
}

TEST(BulletWorld, BodiesMoveAndTurn) {
    Level level;
    level.world.add(BulletMesh({}));
    level.box({0, 0, 0}, {2, 2, 8}, tag::pushable);
    level.world.move(1, {10, 0, 0}, {0, sine(45), 0, cosine(45)});
    expectHit(level.world.sweep({0, 0, 0}, {20, 0, 0}, 0.5, {}), 5.5, {-1, 0, 0}, tag::pushable);
    expectHit(level.world.pushOut({7, 0, 1.2}, 0.5, {}), 0.3, {0, 0, 1}, tag::pushable);
}

TEST(BulletWorld, BodiesKeepTheirNumbersWhenAnotherIsRemoved) {
    Level level;
    level.box({5, 0, 0}, {2, 2, 2});
    level.box({10, 0, 0}, {2, 2, 2});
    level.world.remove(0);
    level.world.remove(0);
    level.world.setTags(1, tag::seat);
    expectHit(level.world.sweep({0, 0, 0}, {20, 0, 0}, 0, {}), 9, {-1, 0, 0}, tag::seat);
    EXPECT_EQ(level.world.add(BulletMesh({})), 2U);
}

} // namespace
} // namespace sightline::test
