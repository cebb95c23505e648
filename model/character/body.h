#pragma once

#include "model/level/geometry.h"
#include "model/project/character_settings.h"

namespace sightline::model {

/// The character's collider: a capsule of overlapping spheres that floats one step above its feet, so that it meets
/// only walls and ceilings, and a smaller sphere that feels for the ground.
class Body {
public:
    /// What the character does not walk through.
    static constexpr Filter solid{tag::water | tag::foliage | tag::item};

    struct Ground {
        double rise = 0; ///< From the feet to where they would rest.
        dvec3 normal{0, 1, 0};
        bool walkable = false;
    };

    Body(const World& world, const dvec3& up, const CharacterSettings& settings, bool crawling = false);

    double height() const {
        return height_;
    }

    double radius() const {
        return radius_;
    }

    double stepHeight() const {
        return stepHeight_;
    }

    /// Where the feet get to along a level move, sliding along walls.
    dvec3 slide(dvec3 feet, dvec3 move) const;

    /// Where the feet get to along any move, sliding off whatever the capsule meets.
    dvec3 glide(dvec3 feet, dvec3 move) const;

    /// Whether the capsule meets nothing along a move.
    bool fits(const dvec3& feet, const dvec3& move) const;

    /// How much of a rise there is room for under the ceiling.
    double headroom(const dvec3& feet, double rise) const;

    /// The ground from one step above the feet to `depth` below them.
    std::optional<Ground> ground(const dvec3& feet, double depth) const;

    /// Moves the feet so that the capsule overlaps nothing, if that takes only a nudge.
    dvec3 separate(dvec3 feet) const;

    /// How deep the capsule is in whatever it overlaps most.
    double overlap(const dvec3& feet) const;

    /// How far above the feet the surface of the water is, if they are in water.
    std::optional<double> waterDepth(const dvec3& feet) const;

private:
    dvec3 travel(dvec3 feet, dvec3 move, bool staysLevel) const;
    Hit sweep(const dvec3& feet, const dvec3& move) const;
    dvec3 sphereAt(const dvec3& feet, int index) const;

    const World& world_;
    dvec3 up_;
    double height_;
    double stepHeight_;
    double radius_;
    double leastWalkable_;
    int spheres_;
};

} // namespace sightline::model
