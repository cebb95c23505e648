#include "model/tools/palette.h"

#include "model/character/body.h"
#include "model/scene/placement.h"
#include "model/tools/footprint.h"

namespace sightline::model {
namespace {

Block shape(const char* name, BlockShape kind, const dvec3& size, core::Names tags = {}, double lift = 0) {
    return {0, name, kind, unitY * lift, noRotation, size, std::move(tags)};
}

/// A ramp rises the way that it was dragged, to the nearest side of its footprint.
void turnRamp(Block& ramp, const dvec3& drag) {
    const dvec3 local = glm::conjugate(ramp.rotation) * drag;
    const double quarters = std::round(core::yawOf(local) / 90);
    ramp.rotation = tidy(ramp.rotation * core::viewRotation(90 * quarters, 0));
    if (std::abs(quarters) == 1) {
        std::swap(ramp.size.x, ramp.size.z);
    }
}

} // namespace

const std::vector<Stamp>& palette() {
    using enum BlockShape;
    using enum Stamp::Placing;
    static const std::vector<Stamp> stamps{
        {"Box", "box", "Drag its footprint.", Footprint, shape("block", Box, {4, 3, 4})},
        {"Ramp", "triangle-half", "Drag from its foot to its top.", Footprint, shape("ramp", Ramp, {3, 2, 4})},
        {"Cylinder", "database", "Drag its footprint.", Footprint, shape("cylinder", Cylinder, {2, 3, 2})},
        {"Sphere", "globe2", "Drag its footprint.", Footprint, shape("sphere", Sphere, {2, 2, 2})},
        {"Roof", "house", "Drag a building whose top counts as a rooftop.", Footprint,
         shape("house", Box, {6, 4, 6}, {"building", "rooftop"})},
        {"Water", "water", "Drag a pool. Its top is the surface.", Footprint,
         shape("water", Box, {8, 1.6, 8}, {"water"})},
        {"Ladder", "ladder", "Click a wall to climb.", OnWall,
         shape("ladder", Box, {0.8, 4, 0.1}, {"climbable", "no_camera"})},
        {"Crate", "box-seam", "Click to place something to push.", Standing,
         shape("crate", Box, {1.2, 1.2, 1.2}, {"pushable"})},
        {"Seat", "hdd", "Click to place a bench, and drag the way it faces.", Standing,
         shape("seat", Box, {1.8, 0.45, 0.5}, {"seat"})},
        {"Item", "gem", "Click to place something to pick up.", Standing,
         shape("item", Sphere, {0.3, 0.3, 0.3}, {"item", "no_camera"}, 0.1)},
        {"Person", "person", "Click to place someone to talk to, and drag the way they face.", Standing,
         shape("person", Cylinder, {0.6, 1.75, 0.6}, {"npc", "target"})},
        {"Target", "bullseye", "Click to place something to lock on to.", Standing,
         shape("target", Sphere, {0.6, 0.6, 0.6}, {"target"}, 1.9)},
    };
    return stamps;
}

Block stamped(const Stamp& stamp, const Project& project, const dvec3& from, const dvec3& to) {
    Block block = stamp.block;
    const bool dragged = glm::distance(from, to) >= leastDrag;
    const bool sized = dragged && stamp.placing == Stamp::Placing::Footprint;
    const Footprint footprint(project, {from, sized ? to : from});
    block.rotation = footprint.rotation;
    if (sized) {
        block.size = tidy(glm::max(footprint.size + unitY * block.size.y, leastDrag));
        block.size = block.shape == BlockShape::Sphere ? dvec3(std::max(block.size.x, block.size.z)) : block.size;
    } else if (dragged) {
        block.rotation = tidy(core::lookRotation(core::flatten(to - from, upAt(project, from)), upAt(project, from)));
    }
    if (sized && block.shape == BlockShape::Ramp) {
        turnRamp(block, to - from);
        block.size.y = tidy(std::min(block.size.y, block.size.z * 0.7));
    }
    block.position = footprint.above(stamp.block.position.y + block.size.y / 2);
    return block;
}

Block stampedOnWall(const Stamp& stamp, const Sight& sight, const SurfacePoint& wall, const dvec3& ground) {
    constexpr double step = 0.05;
    constexpr int mostSteps = 600;
    const dvec3 up = upAt(sight.project, ground);
    const dvec3 out = core::directionOr(core::flatten(wall.normal, up), unitZ);
    // It stands clear of sills and eaves, which would stop a climber.
    constexpr double widestEaves = 1;
    double standOff = 0;
    int steps = 0;
    for (; steps < mostSteps; ++steps) {
        const Ray inward{wall.position + out * widestEaves + up * (steps * step), -out};
        const std::optional<SurfacePoint> face = sight.geometry.cast(inward, widestEaves + 0.5 - standOff, Body::solid);
        if (!face) {
            break;
        }
        standOff = std::max(standOff, widestEaves - face->distance);
    }
    Block block = stamp.block;
    const double below = glm::dot(wall.position - ground, up);
    block.size.y = tidy(std::max(below + (steps - 0.5) * step, 1.0));
    block.position = tidy(wall.position + out * (standOff + block.size.z / 2) + up * (block.size.y / 2 - below));
    block.rotation = tidy(core::lookRotation(-out, up));
    return block;
}

} // namespace sightline::model
