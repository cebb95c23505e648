#include "rig/zone_volume.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace sightline::core {
namespace {

double cross(const dvec2& a, const dvec2& b) {
    return a.x * b.y - a.y * b.x;
}

/// Whether `c` and `d` lie on opposite sides of the line through `a` and `b`.
bool straddle(const dvec2& a, const dvec2& b, const dvec2& c, const dvec2& d) {
    return cross(b - a, c - a) * cross(b - a, d - a) < 0;
}

double distanceOutsidePolygon(const Points& polygon, const dvec2& point) {
    bool inside = false;
    double nearest = std::numeric_limits<double>::max();
    dvec2 from = polygon.back();
    for (const dvec2& to : polygon) {
        const dvec2 edge = to - from;
        const dvec2 offset = point - from;
        if ((from.y > point.y) != (to.y > point.y) && offset.x < edge.x * offset.y / edge.y) {
            inside = !inside;
        }
        const double along = glm::dot(offset, edge) / std::max(glm::dot(edge, edge), 1e-18);
        const dvec2 gap = offset - edge * std::clamp(along, 0.0, 1.0);
        nearest = std::min(nearest, glm::dot(gap, gap));
        from = to;
    }
    return inside ? 0 : std::sqrt(nearest);
}

} // namespace

double polygonArea(const Points& polygon) {
    double twice = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        twice += cross(polygon[index], polygon[(index + 1) % polygon.size()]);
    }
    return std::abs(twice) / 2;
}

bool crossesItself(const Points& polygon) {
    for (std::size_t first = 0; first + 1 < polygon.size(); ++first) {
        for (std::size_t second = first + 2; second < polygon.size(); ++second) {
            const dvec2& a = polygon[first];
            const dvec2& b = polygon[first + 1];
            const dvec2& c = polygon[second];
            const dvec2& d = polygon[(second + 1) % polygon.size()];
            if (straddle(a, b, c, d) && straddle(c, d, a, b)) {
                return true;
            }
        }
    }
    return false;
}

ZoneVolume::ZoneVolume(const Zone& zone)
    : center_(zone.position), shape_(zone.shape), toLocal_(glm::conjugate(glm::normalize(zone.rotation))),
      half_(zone.size / 2.0), polygon_(zone.points) {
    boundingRadius_ = glm::length(half_);
    volume_ = zone.size.x * zone.size.y * zone.size.z;
    if (shape_ == ZoneShape::Sphere) {
        volume_ *= std::numbers::pi / 6;
    } else if (shape_ == ZoneShape::Prism) {
        volume_ = polygonArea(polygon_) * zone.size.y;
        for (const dvec2& corner : polygon_) {
            boundingRadius_ = std::max(boundingRadius_, glm::length(dvec3(corner, half_.y)));
        }
    }
}

double ZoneVolume::distanceOutside(const dvec3& point) const {
    const dvec3 local = toLocal_ * (point - center_);
    const dvec3 beyond = glm::max(glm::abs(local) - half_, dvec3(0));
    switch (shape_) {
    case ZoneShape::Box:
        return glm::length(beyond);
    case ZoneShape::Sphere: {
        // Measured toward the centre, which also serves a sphere whose extents differ.
        const double radii = glm::length(local / half_);
        return radii <= 1 ? 0 : glm::length(local) * (1 - 1 / radii);
    }
    case ZoneShape::Prism:
        return std::hypot(distanceOutsidePolygon(polygon_, {local.x, local.z}), beyond.y);
    }
    return 0;
}

} // namespace sightline::core
