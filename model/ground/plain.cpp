#include "model/ground/plain.h"

namespace sightline::model {
namespace {

/// Water stops these rays, so that a plain is all dry or all deep.
constexpr Filter underfoot{tag::foliage | tag::item};

class PlainFinder {
public:
    PlainFinder(const Scout& scout, const Grid& grid, const Footing& footing)
        : world_(scout.world()), body_(scout.character().body), grid_(grid), start_(grid.columnAt(footing.feet)),
          draught_(footing.afloat ? scout.character().swim.depth * body_.height : 0),
          plain_{start_.cornerOf(Plain::width), footing.feet, footing.afloat} {}

    std::optional<Plain> find() {
        return liesOnOneFace() && measure() && isClear() ? std::optional(plain_) : std::nullopt;
    }

private:
    bool liesOnOneFace() const {
        return std::ranges::all_of(std::array{-1, Plain::width}, [&](int offset) {
            const Grid::Column column = plain_.corner.moved(offset, offset);
            return grid_.columnAt(grid_.pointIn(column, plain_.base)) == column;
        });
    }

    dvec3 surfaceAt(std::int64_t across, std::int64_t along) const {
        const dvec3 feet = plain_.feetAt(grid_, across, along);
        return feet + grid_.upAt(feet) * draught_;
    }

    bool isDeep(const SurfacePoint& water, const dvec3& up) const {
        return !castRay(world_, {water.position, -up}, draught_ * 1.1, Body::solid);
    }

    /// Finds the ground of a square, which must carry on from that of its neighbour with no step.
    bool sound(std::int64_t across, std::int64_t along, const dvec3& neighbour) {
        constexpr double slopeMargin = 8;
        const double spacing = grid_.spacing();
        const dvec3 level = grid_.pointIn(plain_.corner.moved(across, along), neighbour);
        const dvec3 up = grid_.upAt(level);
        const std::optional<SurfacePoint> ground = castRay(world_, {level + up * spacing, -up}, 2 * spacing, underfoot);
        if (!ground || ((ground->tags & tag::water) != 0) != plain_.afloat || (plain_.afloat && !isDeep(*ground, up))) {
            return false;
        }
        const double step = std::abs(glm::dot(ground->position - neighbour, ground->normal));
        const double rise = grid_.heightOf(ground->position) - draught_ - grid_.heightOf(plain_.base);
        plain_.rises[Plain::placeOf(across, along)] = static_cast<float>(rise);
        return step <= body_.stepHeight * 0.4 + 1e-6 &&
               glm::dot(ground->normal, up) >= core::cosDegrees(std::max(body_.steepestSlope - slopeMargin, 1.0));
    }

    /// From a square that is known, to the rim on both sides of it.
    bool soundLine(std::int64_t across, std::int64_t along, std::int64_t byAcross, std::int64_t byAlong) {
        for (const std::int64_t way : {1, -1}) {
            std::int64_t x = across + way * byAcross;
            std::int64_t y = along + way * byAlong;
            for (; std::min(x, y) >= -1 && std::max(x, y) <= Plain::width; x += way * byAcross, y += way * byAlong) {
                if (!sound(x, y, surfaceAt(x - way * byAcross, y - way * byAlong))) {
                    return false;
                }
            }
        }
        return true;
    }

    bool measure() {
        const std::int64_t across = start_.across - plain_.corner.across;
        const std::int64_t along = start_.along - plain_.corner.along;
        bool isEven =
            sound(across, along, plain_.base + grid_.upAt(plain_.base) * draught_) && soundLine(across, along, 1, 0);
        for (std::int64_t line = -1; line <= Plain::width && isEven; ++line) {
            isEven = soundLine(line, along, 0, 1);
        }
        return isEven;
    }

    /// Whether a ball rolls along a row, just above the ground, without meeting anything.
    bool rolls(std::int64_t along, double radius, double gap, int stride) const {
        const auto centerAt = [&](std::int64_t across) {
            return surfaceAt(across, along) + plain_.normalAt(grid_, across, along) * (radius + gap);
        };
        for (std::int64_t across = -1; across < Plain::width; across += stride) {
            const Vec3 from = toPlain(centerAt(across));
            if (world_.sweep(from, toPlain(centerAt(across + stride)), radius, underfoot).found ||
                (across == -1 && world_.pushOut(from, radius, underfoot).found)) {
                return false;
            }
        }
        return true;
    }

    /// Small balls find what would stop the character, and large ones what a camera would meet overhead.
    bool isClear() const {
        const double spacing = grid_.spacing();
        const auto rollsLow = [&](int along) { return rolls(along, 1.25 * spacing, 0.35 * spacing, 3); };
        const auto rollsHigh = [&](int along) { return rolls(along, 2.6 * spacing, 1.5 * spacing, Plain::width + 1); };
        return std::ranges::all_of(std::array{-1, 1, 3, 4, 6, 8}, rollsLow) &&
               std::ranges::all_of(std::array{1, 6}, rollsHigh);
    }

    const World& world_;
    const BodySettings& body_;
    const Grid& grid_;
    Grid::Column start_;
    double draught_;
    Plain plain_;
};

} // namespace

dvec3 Plain::feetAt(const Grid& grid, std::int64_t across, std::int64_t along) const {
    const dvec3 level = grid.pointIn(corner.moved(across, along), base);
    return level + grid.upAt(level) * double{rises[placeOf(across, along)]};
}

dvec3 Plain::normalAt(const Grid& grid, std::int64_t across, std::int64_t along) const {
    const dvec3 feet = feetAt(grid, across, along);
    const dvec3 beside = feetAt(grid, across + (across < width ? 1 : -1), along);
    const dvec3 ahead = feetAt(grid, across, along + (along < width ? 1 : -1));
    const dvec3 normal = glm::normalize(glm::cross(ahead - feet, beside - feet));
    return glm::dot(normal, grid.upAt(feet)) < 0 ? -normal : normal;
}

bool Plain::isLevel() const {
    const auto [lowest, highest] = std::ranges::minmax(rises);
    return highest - lowest < 0.01F;
}

std::optional<Plain> findPlain(const Scout& scout, const Grid& grid, const Footing& footing) {
    return PlainFinder(scout, grid, footing).find();
}

} // namespace sightline::model
