#include "math/vectors.h"
#include "rig/problems.h"

#include <sightline/conformance.h>

#include <optional>

namespace sightline {
namespace {

constexpr std::array<YardTriangle, 6> yard{{
    {{{{-99, 0, -99}, {99, 0, -99}, {0, 0, 99}}}, tag::ground},
    {{{{-10, -50, -99}, {-10, -50, 99}, {-10, 99, 0}}}, tag::building},
    {{{{10, -50, -99}, {10, -50, 99}, {10, 99, 0}}}, tag::building},
    {{{{-99, -50, -10}, {99, -50, -10}, {0, 99, -10}}}, tag::building},
    {{{{-99, -50, 10}, {99, -50, 10}, {0, 99, 10}}}, tag::building},
    {{{{-1, 4, -5}, {1, 4, -5}, {0, 6, -5}}}, tag::foliage},
}};

struct Case {
    const char* rule;
    Vec3 from;
    std::optional<Vec3> to; ///< A push has none.
    double radius;
    Hit expected{};
    Filter filter{};
};

constexpr Hit wall(double distance, double normalX = -1) {
    return {true, distance, {normalX, 0, 0}, tag::building};
}

constexpr Hit ground(double distance, double normalY = 1) {
    return {true, distance, {0, normalY, 0}, tag::ground};
}

constexpr Hit fin(double distance, const Vec3& normal) {
    return {true, distance, normal, tag::foliage};
}

constexpr Case cases[] = {
    {"A sphere stops at the first surface", {0, 2, 0}, {{30, 2, 0}}, 0.5, wall(9.5)},
    {"A surface blocks from its other side too", {15, 2, 0}, {{-30, 2, 0}}, 0.5, wall(4.5, 1)},
    {"Radius 0 is a ray", {0, 3, 0}, {{40, -27, 0}}, 0, ground(5)},
    {"A ray is blocked from below too", {0, -3, 0}, {{0, 3, 0}}, 0, ground(3, -1)},
    {"A sphere meets a slanted surface before its centre would", {0, 3.6, 0}, {{8, -2.4, 0}}, 0.6, ground(5)},
    {"A sweep that ends short hits nothing", {0, 2, 0}, {{9.4, 2, 0}}, 0.5},
    {"A sweep of no length hits nothing", {0, 2, 0}, {{0, 2, 0}}, 0.5},
    {"A sphere stops on the fin's edge", {0, 3.7, -2}, {{0, 3.7, -8}}, 0.5, fin(2.6, {0, -0.6, 0.8})},
    {"A sphere stops on the fin's corner", {0, 6.3, -2}, {{0, 6.3, -8}}, 0.5, fin(2.6, {0, 0.6, 0.8})},
    {"A sphere passes close under the fin", {0, 3.45, -2}, {{0, 3.45, -8}}, 0.5},
    {"An overlapped surface stops a sphere that goes deeper", {0, 0.3, 0}, {{1, 0.2, 0}}, 0.5, ground(0)},
    {"An overlapped surface lets a sphere leave", {0, 0.3, 0}, {{1, 0.35, 0}}, 0.5},
    {"A sphere slides along an overlapped surface to the next", {0, 0.3, 0}, {{20, 0.3, 0}}, 0.5, wall(9.5)},
    {"A sweep passes what the filter leaves out", {0, 3, 0}, {{40, -27, 0}}, 0, wall(12.5), {tag::ground}},
    {"A filter can see only its own tags", {0, 3, 0}, {{40, -27, 0}}, 0, wall(12.5), {tag::building, true}},
    {"A push passes what the filter leaves out", {0, 0.1, 0}, {}, 0.5, {}, {tag::ground}},
    {"A push is from the deepest overlap", {9.9, 0.3, 0}, {}, 0.5, wall(0.4)},
    {"A push is to the side that the centre is on", {9.7, -0.1, 0}, {}, 0.5, ground(0.4, -1)},
    {"A push from the fin's edge is away from it", {0, 3.82, -4.76}, {}, 0.5, fin(0.2, {0, -0.6, 0.8})},
    {"A free sphere is not pushed", {0, 0.6, 0}, {}, 0.5},
};

bool agree(const Hit& a, const Hit& b, double tolerance) {
    if (!a.found || !b.found) {
        return a.found == b.found;
    }
    return std::abs(a.distance - b.distance) <= tolerance && a.tags == b.tags &&
           glm::distance(core::toGlm(a.normal), core::toGlm(b.normal)) <= tolerance;
}

std::string rounded(double number) {
    return core::numberText(std::round(number * 1e4) / 1e4 + 0.0);
}

std::string textOf(const Vec3& v) {
    return "(" + rounded(v.x) + ", " + rounded(v.y) + ", " + rounded(v.z) + ")";
}

std::string textOf(const Hit& hit) {
    if (!hit.found) {
        return "nothing";
    }
    return "distance " + rounded(hit.distance) + ", normal " + textOf(hit.normal) + ", tags " +
           std::to_string(hit.tags);
}

} // namespace

std::span<const YardTriangle> yardTriangles() {
    return yard;
}

std::vector<std::string> checkWorld(const World& world, double tolerance) {
    std::vector<std::string> faults;
    for (const Case& test : cases) {
        const Hit hit = test.to ? world.sweep(test.from, *test.to, test.radius, test.filter)
                                : world.pushOut(test.from, test.radius, test.filter);
        if (!agree(hit, test.expected, tolerance)) {
            const std::string place = textOf(test.from) + (test.to ? " to " + textOf(*test.to) : "");
            faults.push_back(std::string(test.rule) + ": radius " + rounded(test.radius) + " at " + place +
                             " should give " + textOf(test.expected) + ", but gave " + textOf(hit) + ".");
        }
    }
    return faults;
}

} // namespace sightline
