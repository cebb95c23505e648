#pragma once

#include "bullet/lanes.h"
#include "math/sphere_triangle.h"

#include <sightline/types.h>

#include <cstdint>
#include <span>
#include <vector>

namespace sightline::core {

/// The nearest surface to a point, within a radius that shrinks as nearer ones are found.
struct NearestSearch {
    dvec3 center;
    double radius;
    bool found = false;
    dvec3 normal{0};
};

/// Triangles about their own origin, in a tree that Bullet builds. The walk is ours, because Bullet's tests one box at
/// a time, and goes on to the end of a sweep after it has hit.
class TriangleTree {
public:
    /// The most that one of Bullet's quantized trees can index.
    static constexpr std::size_t mostTriangles = (std::size_t{1} << 21U) - 1;

    explicit TriangleTree(std::span<const Vec3> corners);

    void sweep(SphereCast& cast) const;
    void findNearest(NearestSearch& search) const;

private:
    static constexpr std::size_t width = 4;

    /// Up to four boxes, stored by axis so that one pass tests them all.
    struct Node {
        std::array<FourFloats, 3> low;
        std::array<FourFloats, 3> high;
        std::array<std::int32_t, width> child; ///< A node's index, or the complement of a triangle's.
    };

    struct Builder;

    /// Visits each triangle whose boxes all pass `reaches`, which gives one bit for each box of a node.
    template <class Reaches, class Visit>
    void walk(const Reaches& reaches, const Visit& visit) const;

    dvec3 origin_{0};
    float slack_ = 0; ///< Covers the rounding of floats at this tree's size.
    std::vector<std::array<glm::vec3, 3>> triangles_;
    std::vector<Node> nodes_;
};

} // namespace sightline::core
