#include "model/kinds/parts.h"

namespace sightline::model {
namespace {

void drawVolume(Drawing& drawing, const Project& /*project*/, const core::Volume& volume, const MarkupStyle& style) {
    addGlass(drawing, volume.id, solidOf(volume), withOpacity(volumeColor(volume), 0.22F), style);
}

std::string captionOfVolume(const Project& /*project*/, const core::Volume& volume) {
    return volume.name + " · " + namesOf(volume.kind)[static_cast<std::size_t>(volume.kind)];
}

} // namespace

const ObjectType<core::Volume>& descriptorOf(const core::Volume& /*item*/) {
    static constexpr ObjectType<core::Volume> type{
        .facts = {.heading = "Volumes", .canBeCopied = true},
        .placement = ownPlacement,
        .place = setOwnPlacement,
        .carry = carryShape,
        .restingHeight = heightOverUnderside,
        .bounds = boundsOfShape,
        .color = [](const Project& /*project*/, const core::Volume& volume) { return volumeColor(volume); },
        .draw = drawVolume,
        .labelPlace = topOfShape,
        .caption = captionOfVolume,
        .hit = hitOfShape,
        .resizeHandles = [](const Sight& /*sight*/,
                            const core::Volume& volume) { return boxHandles(boxOf(volume, false)); },
    };
    return type;
}

} // namespace sightline::model
