#pragma once

#include "math/box_tree.h"
#include "rig/settings.h"

#include <sightline/world.h>

#include <vector>

namespace sightline::core {

/// A rig's volumes, laid over the game's world. Its queries are the world's, with the rig's idea of what blocks.
class Volumes {
public:
    explicit Volumes(const std::vector<Volume>& volumes = {});

    bool changesWhatBlocks() const {
        return !blocks_.all.empty() || !clears_.all.empty();
    }
    bool isRooftop(const dvec3& point) const;

    /// The game's world, and where the rig's zero lies in it.
    struct Ground {
        const World& world;
        dvec3 origin;
        Filter blocking;
    };

    Hit sweep(const Ground& ground, const dvec3& from, const dvec3& to, double radius) const;
    Hit pushOut(const Ground& ground, const dvec3& center, double radius) const;

private:
    struct Box {
        dvec3 center;
        dquat rotation;
        dvec3 half;

        dvec3 toLocal(const dvec3& point) const {
            return glm::conjugate(rotation) * (point - center);
        }
        bool holds(const dvec3& point) const;
        /// How far along a line it ends. Negative if the line misses it.
        double exitAlong(const dvec3& from, const dvec3& direction) const;
        Hit sweep(const dvec3& from, const dvec3& direction, double length, double radius) const;
    };

    /// The volumes of one kind.
    struct Boxes {
        std::vector<Box> all;
        BoxTree tree;
    };

    static Boxes boxesOf(const std::vector<Volume>& volumes, VolumeKind kind);
    static const Box* boxAt(const Boxes& boxes, const dvec3& point);
    Hit sweepPastClears(const Ground& ground, const dvec3& from, const dvec3& to, double radius) const;

    Boxes blocks_;
    Boxes clears_;
    Boxes rooftops_;
};

} // namespace sightline::core
