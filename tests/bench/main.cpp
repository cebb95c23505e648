#include "timing.h"
#include "town.h"

#include <sightline/bullet_world.h>
#include <sightline/director.h>

#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <limits>
#include <numbers>

/// Times a whole update beside the one stock Bullet sweep that a spring arm makes, on the same walk.
namespace sightline::bench {
namespace {

btVector3 toBullet(const Vec3& v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

btTriangleMesh* fill(btTriangleMesh& mesh, const std::vector<Vec3>& corners) {
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        mesh.addTriangle(toBullet(corners[first]), toBullet(corners[first + 1]), toBullet(corners[first + 2]));
    }
    return &mesh;
}

/// The camera that engines ship: one sphere, swept from the pivot along the whole arm.
class SpringArm {
public:
    SpringArm(const std::vector<Vec3>& corners, const std::vector<Input>& walk) : shape_(fill(mesh_, corners), true) {
        level_.setCollisionShape(&shape_);
        world_.addCollisionObject(&level_);
        double yaw = 0;
        double pitch = 15;
        for (const Input& input : walk) {
            yaw -= 180 * input.stick.x * input.dt;
            pitch = std::clamp(pitch - 120 * input.stick.y * input.dt, -30.0, 70.0);
            const btQuaternion turn(btRadians(static_cast<btScalar>(yaw)), btRadians(static_cast<btScalar>(-pitch)), 0);
            const btVector3 pivot = toBullet(input.position) + btVector3(0, 1.5F, 0);
            arms_.emplace_back(pivot, pivot + quatRotate(turn, {0, 0, 5}));
        }
    }

    void film() const {
        const btSphereShape probe(0.25F);
        const btQuaternion& unturned = btQuaternion::getIdentity();
        for (const auto& [pivot, eye] : arms_) {
            btCollisionWorld::ClosestConvexResultCallback hit(pivot, eye);
            world_.convexSweepTest(&probe, btTransform(unturned, pivot), btTransform(unturned, eye), hit);
            benchmark::DoNotOptimize(hit.m_closestHitFraction);
        }
    }

private:
    btTriangleMesh mesh_;
    btBvhTriangleMeshShape shape_;
    btCollisionObject level_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
    std::vector<std::pair<btVector3, btVector3>> arms_;
};

double filmingTime(const std::vector<Input>& walk, const World& world, const Rig& rig = {}) {
    Director director(rig);
    return microsecondsOf([&] {
        for (const Input& input : walk) {
            benchmark::DoNotOptimize(&director.update(input, world));
        }
    });
}

/// The three take turns and each keeps its best pass, so that a busy machine does not tilt the ratio.
void updateBesideStockSweep(benchmark::State& state) {
    const std::vector<Vec3> corners = generateTown();
    BulletWorld town;
    town.add(BulletMesh(corners));
    const std::vector<Input> walk = generateWalk(town);
    const SpringArm springArm(corners, walk);

    double update = std::numeric_limits<double>::max();
    double inOpenSpace = update;
    double sweep = update;
    for ([[maybe_unused]] const auto pass : state) {
        update = std::min(update, filmingTime(walk, town));
        inOpenSpace = std::min(inOpenSpace, filmingTime(walk, EmptyWorld()));
        sweep = std::min(sweep, microsecondsOf([&] { springArm.film(); }));
    }
    const auto frames = static_cast<double>(walk.size());
    state.counters["triangles"] = static_cast<double>(corners.size()) / 3;
    state.counters["update_us"] = update / frames;
    state.counters["open_space_us"] = inOpenSpace / frames;
    state.counters["stock_sweep_us"] = sweep / frames;
    state.counters["ratio"] = update / sweep;
}

/// One wavy ring round the town, of however many points.
Rig railOf(int points) {
    std::string text =
        R"({"format": "sightline-rig", "version": 1, "shots": [{"name": "rail", "kind": "rail", "closed": true, "points": [)";
    for (int point = 0; point < points; ++point) {
        const double angle = 2 * std::numbers::pi * point / points;
        const double radius = 30 + 5 * std::sin(3 * angle);
        text += (point > 0 ? ",[" : "[") + std::to_string(radius * std::sin(angle)) + ",9," +
                std::to_string(radius * std::cos(angle)) + "]";
    }
    return Rig::load(text + "]}]}").value();
}

void longRailBesideShort(benchmark::State& state) {
    BulletWorld town;
    town.add(BulletMesh(generateTown()));
    const std::vector<Input> walk = generateWalk(town);
    const std::array rigs{railOf(10), railOf(1000)};
    std::array best{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    for ([[maybe_unused]] const auto pass : state) {
        for (std::size_t rig = 0; rig < rigs.size(); ++rig) {
            best[rig] = std::min(best[rig], filmingTime(walk, town, rigs[rig]));
        }
    }
    state.counters["short_us"] = best[0] / static_cast<double>(walk.size());
    state.counters["long_us"] = best[1] / static_cast<double>(walk.size());
    state.counters["ratio"] = best[1] / best[0];
}

BENCHMARK(longRailBesideShort)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK(updateBesideStockSweep)->Unit(benchmark::kMillisecond)->Iterations(20);

} // namespace
} // namespace sightline::bench

BENCHMARK_MAIN();
