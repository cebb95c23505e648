#pragma once

#include "model/geometry.h"

#include <sightline/world.h>

#include <optional>

namespace sightline::model {

/// The character's collider: a capsule of overlapping spheres that floats one step above its feet, so that it meets
/// only walls and ceilings, and a smaller sphere that feels for the ground.
class Body {
public:
    static constexpr double height = 1.8;
    static constexpr double radius = 0.35;
    static constexpr double stepHeight = 0.4;

    /// What the character walks through.
    static constexpr Filter solid{tag::water | tag::foliage | tag::item | tag::target};

    struct Ground {
        double rise = 0; ///< From the feet to where they would rest.
        dvec3 normal{0, 1, 0};
        bool walkable = false;
    };

    Body(const World& world, const dvec3& up) : world_(world), up_(up) {}

    /// Where the feet get to along a level move, sliding along walls.
    dvec3 slide(dvec3 feet, dvec3 move) const;

    /// How much of a rise there is room for under the ceiling.
    double headroom(const dvec3& feet, double rise) const;

    /// Where the feet get to in a fall, sliding off whatever the capsule lands on.
    dvec3 drop(dvec3 feet, double depth) const;

    /// The ground from one step above the feet to `depth` below them.
    std::optional<Ground> ground(const dvec3& feet, double depth) const;

    /// Moves the feet so that the capsule overlaps nothing, if that takes only a nudge.
    dvec3 separate(dvec3 feet) const;

private:
    Hit sweep(const dvec3& feet, const dvec3& move) const;

    const World& world_;
    dvec3 up_;
};

} // namespace sightline::model
