#include "model/character/character.h"
#include "model/kinds/parts.h"
#include "model/scene/figure_drawing.h"

namespace sightline::model {
namespace {

Placement placementOfSpawn(const Project& project, const Spawn& spawn) {
    return {spawn.position, facing(project, spawn.position, spawn.forward)};
}

void placeSpawn(Spawn& spawn, const Placement& before, const Placement& after) {
    spawn.position = after.position != before.position ? tidy(after.position) : spawn.position;
    spawn.forward = after.rotation != before.rotation ? tidy(after.rotation * -unitZ) : spawn.forward;
}

void carrySpawn(Spawn& spawn, const Carriage& carriage) {
    spawn.position = carriage.point(spawn.position);
    spawn.forward = tidy(carriage.turn * spawn.forward);
}

Bounds boundsOfSpawn(const Project& project, const Spawn& spawn, const Geometry& /*geometry*/) {
    return boundsRound(spawn.position + upAt(project, spawn.position) * 1.5, 2);
}

dvec3 overhead(const Project& project, const Spawn& spawn) {
    return spawn.position + upAt(project, spawn.position) * (characterOf(project).body.height + 0.4);
}

/// The figure wins over any shape that it stands in.
std::optional<double> hitOfFigure(const Project& project, const Spawn& spawn, const Ray& ray, double reach) {
    const dquat level = levelAt(project, spawn.position);
    const Block figure{0, {}, BlockShape::Box, spawn.position + level * unitY * 0.9, level, {0.6, 1.8, 0.6}};
    return distanceTo(solidOf(figure), ray, reach) ? std::optional(0.0) : std::nullopt;
}

void drawNamedSpawn(Drawing& drawing, const Project& project, const NamedSpawn& spawn, const MarkupStyle& style) {
    const Skeleton skeleton =
        standingSkeleton(standingPose(spawn.place, project.rig.world), characterOf(project).body.height);
    addFigure(drawing, skeleton, {style.selected ? colors::selection : colors::plain});
}

} // namespace

const ObjectType<Spawn>& descriptorOf(const Spawn& /*item*/) {
    static constexpr ObjectType<Spawn> type{
        .facts = {.staysUpright = true},
        .placement = placementOfSpawn,
        .place = placeSpawn,
        .carry = carrySpawn,
        .restingHeight = standsOnItsPlace,
        .bounds = boundsOfSpawn,
        .labelPlace = overhead,
        .caption = [](const Project& /*project*/, const Spawn& /*spawn*/) { return std::string("Spawn"); },
        .hit = hitOfFigure,
    };
    return type;
}

const ObjectType<NamedSpawn>& descriptorOf(const NamedSpawn& /*item*/) {
    static constexpr ObjectType<NamedSpawn> type{
        .facts = {.heading = "Spawn points", .canBeCopied = true, .staysUpright = true},
        .placement = [](const Project& project,
                        const NamedSpawn& named) { return placementOfSpawn(project, named.place); },
        .place = [](NamedSpawn& named, const Placement& before,
                    const Placement& after) { placeSpawn(named.place, before, after); },
        .carry = [](NamedSpawn& named, const Carriage& carriage) { carrySpawn(named.place, carriage); },
        .restingHeight = standsOnItsPlace,
        .bounds = [](const Project& project, const NamedSpawn& named,
                     const Geometry& geometry) { return boundsOfSpawn(project, named.place, geometry); },
        .draw = drawNamedSpawn,
        .labelPlace = [](const Project& project, const NamedSpawn& named) { return overhead(project, named.place); },
    };
    return type;
}

} // namespace sightline::model
