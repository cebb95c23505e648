#include "model/scene/standing.h"
#include "model/character/body.h"
#include "model/level/shapes.h"
#include "model/level/spawn_finder.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

/// Looks over the ground of one zone.
class ZoneFloor {
public:
    ZoneFloor(const core::Zone& zone, const Geometry& geometry)
        : zone_(zone), geometry_(geometry), volume_(zone), rotation_(glm::normalize(zone.rotation)),
          up_(rotation_ * unitY), half_(zone.size.x / 2, zone.size.z / 2) {
        for (const dvec2& point : zone.shape == core::ZoneShape::Prism ? zone.points : core::Points()) {
            half_ = glm::max(half_, glm::abs(point));
        }
    }

    /// Where the corners are at ±1.
    dvec3 pointAt(const dvec2& share) const {
        return zone_.position + rotation_ * dvec3(share.x * half_.x, 0, share.y * half_.y);
    }

    bool holds(const dvec3& feet) const {
        return volume_.contains(feet + up_ * std::min(1.0, zone_.size.y / 2), 0);
    }

    /// Under the zone's middle height, or on a rise above that.
    std::optional<dvec3> groundAt(const dvec3& point) const {
        for (const double lift : {0.0, zone_.size.y / 2}) {
            const Ray down{point + up_ * lift, -up_};
            const auto ground = geometry_.cast(down, zone_.size.y / 2 + lift + 1, Body::solid);
            if (ground && glm::dot(ground->normal, up_) > 0.7) {
                return ground->position;
            }
        }
        return std::nullopt;
    }

    bool isClear(const dvec3& from, const dvec3& to) const {
        return !geometry_.world().sweep(toPlain(from + up_), toPlain(to + up_), 0.3, Body::solid).found;
    }

    /// 1 in the open, and below 0 inside something or in water.
    double roomAt(const dvec3& feet) const {
        constexpr int ways = 8;
        constexpr double enough = 3;
        double room = 0;
        for (int way = 0; way < ways; ++way) {
            const Ray out{feet + up_ * 0.6, rotation_ * core::headingOf(360.0 * way / ways)};
            const std::optional<SurfacePoint> wall = geometry_.cast(out, enough, Body::solid);
            room += (wall ? wall->distance / enough : 1) / ways;
        }
        const std::optional<SurfacePoint> above = geometry_.cast({feet + up_ * 0.05, up_}, 50, Body::solid);
        const bool isInside =
            geometry_.isInBlock(feet + up_) || (above && (above->distance < 1.5 || geometry_.isFloor(*above)));
        const std::optional<SurfacePoint> top = geometry_.cast({feet + up_ * 1.5, -up_}, 2);
        const bool isWet = top && isWater(geometry_, *top);
        const bool isSqueezed = geometry_.world().pushOut(toPlain(feet + up_), 0.6, Body::solid).found;
        return room - (isInside ? 1 : 0) - (isWet ? 1 : 0) - (isSqueezed ? 0.3 : 0);
    }

    /// The ground of a grid over the zone.
    std::vector<dvec3> samples(int steps, double reach) const {
        std::vector<dvec3> found;
        for (int row = -steps; row <= steps; ++row) {
            for (int column = -steps; column <= steps; ++column) {
                if (const std::optional<dvec3> feet = groundAt(pointAt(dvec2(column, row) * (reach / steps)))) {
                    found.push_back(*feet);
                }
            }
        }
        return found;
    }

    double span() const {
        return glm::length(half_);
    }

private:
    const core::Zone& zone_;
    const Geometry& geometry_;
    core::ZoneVolume volume_;
    dquat rotation_;
    dvec3 up_;
    dvec2 half_;
};

} // namespace

Spawn standingIn(const core::Zone& zone, const Geometry& geometry) {
    constexpr double roomy = 0.8;
    const dquat rotation = glm::normalize(zone.rotation);
    Spawn best{zone.position - rotation * unitY * (zone.size.y / 2), rotation * -unitZ};
    if (!hasShape(zone)) {
        return best;
    }
    const ZoneFloor floor(zone, geometry);
    const std::optional<dvec3> middle = floor.groundAt(zone.position);
    best.position = middle.value_or(best.position);
    if (middle && floor.holds(*middle) && floor.roomAt(*middle) >= roomy) {
        return best;
    }
    std::optional<double> bestScore;
    for (const dvec3& feet : floor.samples(4, 0.85)) {
        const double aside = glm::distance(feet, zone.position) / floor.span();
        const double score = floor.holds(feet) ? std::min(floor.roomAt(feet), roomy) - aside / 5 : -10;
        if (score > bestScore.value_or(-10)) {
            bestScore = score;
            best.position = feet;
        }
    }
    return best;
}

std::optional<Spawn> wayInto(const core::Zone& zone, const dvec3& from, const Geometry& geometry) {
    constexpr double stride = 1;
    constexpr int ways = 8;
    if (!hasShape(zone)) {
        return std::nullopt;
    }
    const ZoneFloor floor(zone, geometry);
    const dquat rotation = glm::normalize(zone.rotation);
    const int steps = std::clamp(static_cast<int>(floor.span() / stride * 1.5), 4, 40);
    std::optional<Spawn> best;
    for (const dvec3& feet : floor.samples(steps, 0.99)) {
        const bool isNearer = !best || glm::distance(feet, from) < glm::distance(best->position, from);
        for (int way = 0; way < ways && isNearer && floor.holds(feet); ++way) {
            // The straight ways come first, so that one faces squarely in.
            const dvec3 out = rotation * core::headingOf(90.0 * way + (way < 4 ? 0 : 45));
            const dvec3 outside = feet + out * stride;
            const Ray down{outside + rotation * unitY, rotation * -unitY};
            if (!floor.holds(outside) && floor.isClear(feet, outside + out * stride) &&
                geometry.cast(down, 2, Body::solid) && floor.roomAt(feet) > 0) {
                best = Spawn{feet, -out};
                break;
            }
        }
    }
    return best;
}

} // namespace sightline::model
