#include "model/kinds/parts.h"

namespace sightline::model {
namespace {

/// Its faces are drawn, and picked, as the level is.
void outlineBlock(Drawing& drawing, const Project& /*project*/, const Block& block, const MarkupStyle& style) {
    if (style.selected) {
        addEdges(drawing, solidOf(block), colors::selection, 2.5F);
    }
}

std::vector<Handle> resizeBlock(const Sight& /*sight*/, const Block& block) {
    return boxHandles(boxOf(block, block.shape == BlockShape::Sphere));
}

} // namespace

const ObjectType<Block>& descriptorOf(const Block& /*item*/) {
    static constexpr ObjectType<Block> type{
        .facts = {.heading = "Blockout", .canBeCopied = true},
        .placement = ownPlacement,
        .place = setOwnPlacement,
        .carry = carryShape,
        .restingHeight = heightOverUnderside,
        .bounds = boundsOfShape,
        .draw = outlineBlock,
        .resizeHandles = resizeBlock,
    };
    return type;
}

} // namespace sightline::model
