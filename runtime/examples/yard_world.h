#pragma once

#include <sightline/world.h>

#include <array>
#include <cmath>

/// A game's own collision: a level yard with a wall on each side. An engine would call its physics here.
class YardWorld final : public sightline::World {
public:
    using Vec3 = sightline::Vec3;

    /// `center` is on the floor.
    YardWorld(const Vec3& center, double halfWidth)
        : planes_{{
              {{0, 1, 0}, center.y, sightline::tag::ground},
              {{1, 0, 0}, center.x - halfWidth, sightline::tag::building},
              {{1, 0, 0}, center.x + halfWidth, sightline::tag::building},
              {{0, 0, 1}, center.z - halfWidth, sightline::tag::building},
              {{0, 0, 1}, center.z + halfWidth, sightline::tag::building},
          }} {}

    sightline::Hit sweep(const Vec3& from, const Vec3& to, double radius, sightline::Filter filter) const override {
        const double length = std::hypot(to.x - from.x, to.y - from.y, to.z - from.z);
        sightline::Hit first;
        for (const Plane& plane : planes_) {
            const double side = plane.sideOf(from);
            const double startGap = plane.heightOf(from) * side - radius;
            const double endGap = plane.heightOf(to) * side - radius;
            if (!filter.sees(plane.tags) || endGap >= 0 || endGap >= startGap) {
                continue;
            }
            const double distance = startGap > 0 ? length * startGap / (startGap - endGap) : 0;
            if (!first.found || distance < first.distance) {
                first = {true, distance, plane.normalOn(side), plane.tags};
            }
        }
        return first;
    }

    sightline::Hit pushOut(const Vec3& center, double radius, sightline::Filter filter) const override {
        sightline::Hit deepest;
        for (const Plane& plane : planes_) {
            const double depth = radius - std::abs(plane.heightOf(center));
            if (filter.sees(plane.tags) && depth > deepest.distance) {
                deepest = {true, depth, plane.normalOn(plane.sideOf(center)), plane.tags};
            }
        }
        return deepest;
    }

private:
    struct Plane {
        Vec3 normal;
        double offset;
        sightline::Tags tags;

        double heightOf(const Vec3& point) const {
            return point.x * normal.x + point.y * normal.y + point.z * normal.z - offset;
        }

        double sideOf(const Vec3& point) const {
            return heightOf(point) < 0 ? -1 : 1;
        }

        Vec3 normalOn(double side) const {
            return {normal.x * side, normal.y * side, normal.z * side};
        }
    };

    std::array<Plane, 5> planes_;
};
