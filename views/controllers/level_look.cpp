#include "views/controllers/level_look.h"

namespace sightline::views {

using namespace model;

LevelLook lookOf(const Level& level, Shading shading, const core::CollisionSettings& collision) {
    LevelLook look{level.placements, {}};
    const bool showsArt = shading == Shading::Materials || shading == Shading::Plain;
    for (const PartTags& part : level.tagging.parts) {
        // The shadings are about what collides, so they show that in place of what is drawn.
        const bool showsSolid = !showsArt && part.collides;
        const bool showsMesh = (showsArt || shading == Shading::Collision) && part.drawn;
        look.parts.push_back({shade(shading, part, collision),
                              {},
                              !showsSolid && !showsMesh,
                              showsSolid ? std::optional(part.solid) : std::nullopt,
                              level.firstObjects[look.parts.size()]});
    }
    for (std::size_t thing = 0; thing < level.things.size(); ++thing) {
        if (!level.things[thing].mesh) {
            continue;
        }
        for (const auto& [part, copy] : level.things[thing].parts) {
            std::vector<int>& movers = look.parts[part].movers;
            movers.resize(level.file->parts[part].copies.size(), -1);
            movers[copy] = static_cast<int>(thing);
        }
    }
    return look;
}

} // namespace sightline::views
