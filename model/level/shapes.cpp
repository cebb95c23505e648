#include "model/level/shapes.h"

#include <algorithm>
#include <functional>

namespace sightline::model {
namespace {

using core::Points;

constexpr int roundSides = 32;

double turnAt(const dvec2& a, const dvec2& b, const dvec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Cuts a polygon, concave or not, into triangles by clipping ears. One that crosses itself is left partly open.
std::vector<std::array<dvec2, 3>> triangulate(Points polygon) {
    double winding = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        winding += turnAt(polygon[0], polygon[index - 1], polygon[index]);
    }
    std::vector<std::array<dvec2, 3>> triangles;
    for (std::size_t tip = 0, tried = 0; polygon.size() >= 3 && tried < polygon.size(); ++tried) {
        tip = (tip + 1) % polygon.size();
        const dvec2 a = polygon[(tip + polygon.size() - 1) % polygon.size()];
        const dvec2 b = polygon[tip];
        const dvec2 c = polygon[(tip + 1) % polygon.size()];
        const auto inside = [&](const dvec2& point) {
            return point != a && point != b && point != c && turnAt(a, b, point) * winding >= 0 &&
                   turnAt(b, c, point) * winding >= 0 && turnAt(c, a, point) * winding >= 0;
        };
        if (turnAt(a, b, c) * winding >= 0 && std::none_of(polygon.begin(), polygon.end(), inside)) {
            triangles.push_back({a, b, c});
            polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(tip));
            tried = 0;
        }
    }
    return triangles;
}

void addQuad(Solid& solid, const dvec3& a, const dvec3& b, const dvec3& c, const dvec3& d) {
    solid.faces.push_back({a, b, c});
    solid.faces.push_back({a, c, d});
}

/// A polygon in X and Z, from -0.5 to 0.5 in Y.
Solid extrude(const Points& polygon, bool round) {
    const auto at = [](const dvec2& point, double y) { return dvec3(point.x, y, point.y); };
    Solid solid;
    for (const auto& [a, b, c] : triangulate(polygon)) {
        solid.faces.push_back({at(a, 0.5), at(b, 0.5), at(c, 0.5)});
        solid.faces.push_back({at(a, -0.5), at(b, -0.5), at(c, -0.5)});
    }
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const dvec2& from = polygon[index];
        const dvec2& to = polygon[(index + 1) % polygon.size()];
        addQuad(solid, at(from, -0.5), at(to, -0.5), at(to, 0.5), at(from, 0.5));
        solid.edges.push_back({at(from, -0.5), at(to, -0.5)});
        solid.edges.push_back({at(from, 0.5), at(to, 0.5)});
        if (!round || index % (roundSides / 4) == 0) {
            solid.edges.push_back({at(from, -0.5), at(from, 0.5)});
        }
    }
    return solid;
}

Solid box() {
    return extrude({{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}, false);
}

Solid cylinder() {
    Points outline;
    for (int side = 0; side < roundSides; ++side) {
        const dvec3 point = core::headingOf(360.0 * side / roundSides) / 2.0;
        outline.emplace_back(point.x, point.z);
    }
    return extrude(outline, true);
}

Solid sphere(int rings) {
    const auto at = [&](int ring, int side) {
        return core::armDirection(180.0 * (side % (2 * rings)) / rings, 180.0 * ring / rings - 90) / 2.0;
    };
    Solid solid;
    for (int ring = 0; ring < rings; ++ring) {
        for (int side = 0; side < 2 * rings; ++side) {
            addQuad(solid, at(ring, side), at(ring, side + 1), at(ring + 1, side + 1), at(ring + 1, side));
            if (ring == rings / 2) {
                solid.edges.push_back({at(ring, side), at(ring, side + 1)});
            }
            if (side % (rings / 2) == 0) {
                solid.edges.push_back({at(ring, side), at(ring + 1, side)});
            }
        }
    }
    return solid;
}

template <class Move>
Solid moved(Solid solid, const Move& move) {
    for (Triangle& face : solid.faces) {
        std::transform(face.begin(), face.end(), face.begin(), move);
    }
    for (auto& edge : solid.edges) {
        std::transform(edge.begin(), edge.end(), edge.begin(), move);
    }
    return solid;
}

Solid ramp() {
    const Solid wedge = extrude({{-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}}, false);
    return moved(wedge, [](const dvec3& point) { return dvec3(point.y, point.x, point.z); });
}

Solid placed(Solid unit, const dvec3& position, const dquat& rotation, const dvec3& size) {
    const dquat turn = glm::normalize(rotation);
    return moved(std::move(unit), [&](const dvec3& point) { return position + turn * (point * size); });
}

} // namespace

Solid solidOf(const Block& block) {
    // A sphere that is big enough to walk on needs more faces to be smooth.
    const double across = std::max({block.size.x, block.size.y, block.size.z});
    const int rings = across > 12 ? 64 : (across > 5 ? 16 : 8);
    const std::array<std::function<Solid()>, 4> shapes{box, [&] { return sphere(rings); }, cylinder, ramp};
    return placed(shapes.at(static_cast<std::size_t>(block.shape))(), block.position, block.rotation, block.size);
}

Solid solidOf(const core::Zone& zone) {
    if (zone.shape == core::ZoneShape::Prism) {
        return placed(extrude(zone.points, false), zone.position, zone.rotation, {1, zone.size.y, 1});
    }
    return placed(zone.shape == core::ZoneShape::Box ? box() : sphere(16), zone.position, zone.rotation, zone.size);
}

Solid solidOf(const core::Volume& volume) {
    return placed(box(), volume.position, volume.rotation, volume.size);
}

bool contains(const Block& block, const dvec3& point) {
    const dvec3 unit = glm::conjugate(glm::normalize(block.rotation)) * (point - block.position) * 2.0 / block.size;
    const std::array within{true, glm::length(unit) < 1, core::horizontalLength(unit) < 1, unit.y < -unit.z};
    return glm::all(glm::lessThan(glm::abs(unit), dvec3(1))) && within.at(static_cast<std::size_t>(block.shape));
}

std::vector<dvec3> circlePoints(const dvec3& center, const dvec3& a, const dvec3& b, int segments) {
    std::vector<dvec3> points;
    for (int index = 0; index <= segments; ++index) {
        const double angle = 360.0 * index / segments;
        points.push_back(center + a * core::cosDegrees(angle) + b * core::sinDegrees(angle));
    }
    return points;
}

} // namespace sightline::model
