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

dvec2 nearestOnEdge(const dvec2& point, const dvec2& from, const dvec2& to) {
    const dvec2 edge = to - from;
    const double along = glm::dot(point - from, edge) / std::max(glm::dot(edge, edge), 1e-18);
    return from + edge * std::clamp(along, 0.0, 1.0);
}

struct Outline {
    dvec2 nearest;
    double depth; ///< Negative outside.
};

Outline outlineNear(const Points& polygon, const dvec2& point) {
    bool inside = false;
    dvec2 nearest = polygon.back();
    dvec2 from = polygon.back();
    for (const dvec2& to : polygon) {
        const dvec2 edge = to - from;
        const dvec2 offset = point - from;
        if ((from.y > point.y) != (to.y > point.y) && offset.x < edge.x * offset.y / edge.y) {
            inside = !inside;
        }
        const dvec2 onEdge = nearestOnEdge(point, from, to);
        if (glm::dot(onEdge - point, onEdge - point) < glm::dot(nearest - point, nearest - point)) {
            nearest = onEdge;
        }
        from = to;
    }
    return {nearest, glm::distance(nearest, point) * (inside ? 1 : -1)};
}

/// A distance from the middle, eased so that it comes to rest at `limit`.
double slowedTo(double limit, double distance, double slowing) {
    const double band = std::min(slowing / 2, limit);
    const double left = std::max(limit + band - distance, 0.0);
    return left < 2 * band ? limit - left * left / (4 * band) : std::min(distance, limit);
}

/// Each edge that is near pushes the point off, so that there is no jump where another edge becomes the nearest.
dvec2 confineToPolygon(const Points& polygon, const dvec2& point, double slowing) {
    const Outline outline = outlineNear(polygon, point);
    const dvec2 inside = outline.depth < 0 ? outline.nearest : point;
    const double band = slowing / 2;
    const double winding = signedArea(polygon) > 0 ? 1 : -1;
    dvec2 push(0);
    dvec2 from = polygon.back();
    for (const dvec2& to : polygon) {
        const double gap = glm::distance(inside, nearestOnEdge(inside, from, to));
        if (gap < band && from != to) {
            push += glm::normalize(dvec2(from.y - to.y, to.x - from.x)) *
                    (winding * (band - gap) * (band - gap) / (2 * band));
        }
        from = to;
    }
    const Outline pushed = outlineNear(polygon, inside + push);
    return pushed.depth < 0 ? pushed.nearest : inside + push;
}

} // namespace

double signedArea(const Points& polygon) {
    double twice = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        twice += cross(polygon[index], polygon[(index + 1) % polygon.size()]);
    }
    return twice / 2;
}

double polygonArea(const Points& polygon) {
    return std::abs(signedArea(polygon));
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
        return std::hypot(std::max(-outlineNear(polygon_, {local.x, local.z}).depth, 0.0), beyond.y);
    }
    return 0;
}

double ZoneVolume::depthOf(const dvec3& point) const {
    const dvec3 local = toLocal_ * (point - center_);
    double depth = std::min(half_.x - std::abs(local.x), half_.z - std::abs(local.z));
    if (shape_ == ZoneShape::Sphere) {
        depth = (1 - glm::length(local / half_)) * std::min(half_.x, half_.z);
    } else if (shape_ == ZoneShape::Prism) {
        depth = outlineNear(polygon_, {local.x, local.z}).depth;
    }
    return std::max(depth, 0.0);
}

dvec3 ZoneVolume::confine(const dvec3& point, double slowing) const {
    const dvec3 local = toLocal_ * (point - center_);
    dvec3 held;
    for (int axis = 0; axis < 3; ++axis) {
        held[axis] = std::copysign(slowedTo(half_[axis], std::abs(local[axis]), slowing), local[axis]);
    }
    if (shape_ == ZoneShape::Sphere) {
        const dvec3 direction = directionOr(local, unitY);
        held = direction * slowedTo(1 / glm::length(direction / half_), glm::length(local), slowing);
    } else if (shape_ == ZoneShape::Prism) {
        const dvec2 level = confineToPolygon(polygon_, {local.x, local.z}, slowing);
        held = {level.x, held.y, level.y};
    }
    return center_ + glm::conjugate(toLocal_) * held;
}

} // namespace sightline::core
