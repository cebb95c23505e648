#include "model/scene/blockout_drawing.h"

#include "model/level/shapes.h"
#include "model/project/objects.h"
#include "model/scene/figure_drawing.h"

namespace sightline::model {
namespace {

void addSolid(Drawing& drawing, const Block& block, const Color& color) {
    for (const Triangle& face : solidOf(block).faces) {
        (color.a < 1 ? drawing.glass : drawing.solid).push_back({face, color});
    }
}

/// Rails and rungs in place of a thin box.
void addLadder(Drawing& drawing, const Block& block, const Color& color) {
    constexpr double bar = 0.07;
    constexpr double rungSpacing = 0.3;
    const auto addBar = [&](const dvec3& offset, const dvec3& size) {
        const dvec3 center = block.position + glm::normalize(block.rotation) * offset;
        addSolid(drawing, {0, {}, BlockShape::Box, center, block.rotation, size}, color);
    };
    for (const double side : {-0.5, 0.5}) {
        addBar(unitX * ((block.size.x - bar) * side), {bar, block.size.y, block.size.z});
    }
    for (int rung = 1; rung < block.size.y / rungSpacing; ++rung) {
        addBar(unitY * (rung * rungSpacing - block.size.y / 2), {block.size.x, bar * 0.7, block.size.z * 0.7});
    }
}

void addBlock(Drawing& drawing, const Block& block, const Project& project, Shading shading) {
    const TagSet tags = tagSetOf(block.tags);
    const Color color =
        shade(shading == Shading::Plain ? Shading::Materials : shading, {tags, {}}, project.rig.collision)
            .value_or(blockColor(block));
    const bool isSlat = block.size.z <= 0.25 && block.size.x > 0.3 && block.size.x <= 1.5 && block.size.y < 100;
    if (tags.contains("climbable") && block.shape == BlockShape::Box && isSlat) {
        addLadder(drawing, block, color);
    } else if (tags.contains("npc") && block.shape == BlockShape::Cylinder) {
        const dquat rotation = glm::normalize(block.rotation);
        const dvec3 up = rotation * unitY;
        const CharacterPose pose{block.position - up * (block.size.y / 2), rotation * -unitZ, up};
        addFigure(drawing, standingSkeleton(pose, block.size.y), {color});
    } else {
        addSolid(drawing, block, color);
    }
}

/// `placed` is the project's own shape, of which `block` is a copy that may have moved.
void addFaded(Drawing& drawing, const Block& block, const Block& placed, const Project& project, Shading shading,
              const Opacities& faded) {
    const std::size_t first = drawing.solid.size();
    addBlock(drawing, block, project, shading);
    const auto index = static_cast<std::size_t>(&placed - project.blockout.data());
    if (const auto found = faded.find(firstBlockObject + index); found != faded.end()) {
        for (Drawing::Triangle& triangle : std::span(drawing.solid).subspan(first)) {
            triangle.color.a *= found->second;
        }
    }
}

} // namespace

Opacities opacitiesOf(std::span<const Occluder> occluders) {
    constexpr double trace = 0.25;
    Opacities opacities;
    for (const Occluder& occluder : occluders) {
        opacities[occluder.id] = static_cast<float>(std::lerp(1.0, trace, occluder.fade));
    }
    return opacities;
}

Drawing blockoutDrawing(const Project& project, Shading shading, const std::set<Id>& hidden, const Opacities& faded) {
    Drawing drawing;
    for (const Block& block : project.blockout) {
        if (!isLoose(block) && !hidden.contains(block.id)) {
            addFaded(drawing, block, block, project, shading, faded);
        }
    }
    return drawing;
}

Drawing propsDrawing(const Project& project, Shading shading, const Geometry& geometry, const Displacements& moved,
                     const Opacities& faded) {
    Drawing drawing;
    for (std::size_t index = 0; index < geometry.things().size(); ++index) {
        const Thing& thing = geometry.things()[index];
        const Displacement displacement = moved.contains(index) ? moved.at(index) : Displacement();
        if (const Block* placed = findIn(project.blockout, thing.block);
            placed != nullptr && thing.mesh && !displacement.gone) {
            Block block = *placed;
            block.position = displacement.apply(block.position);
            block.rotation = displacement.rotation * block.rotation;
            addFaded(drawing, block, *placed, project, shading, faded);
        }
    }
    return drawing;
}

} // namespace sightline::model
