#include "model/document/references.h"
#include "model/scene/placement.h"
#include "model/scene/span_arcs.h"
#include "model/tools/palette.h"
#include "model/tools/toolbox.h"

#include <fmt/format.h>

namespace sightline::model {

std::string Toolbox::hint() const {
    if (!complaint_.empty()) {
        return complaint_;
    }
    if (held_ && !typed_.empty()) {
        return hotAction_ + " by " + typed_ + (held_->turns ? "°" : " m") + ". Enter keeps it, and Esc cancels.";
    }
    if (held_ && !held_->turns) {
        return fmt::format("{}: {:.2f} m. Type a number for an exact amount. Ctrl snaps. Esc cancels.", hotAction_,
                           glm::distance(pull_.from, pull_.to));
    }
    if (hot_) {
        return hotAction_ + ": drag, and type a number for an exact amount. Ctrl snaps. Esc cancels.";
    }
    if (!draws() && document_.selectedIds().size() > 1) {
        return fmt::format(
            "{} objects are selected, and the last leads. Shift or Ctrl and a click adds or removes one.",
            document_.selectedIds().size());
    }
    if (tool_ == Tool::Block) {
        return std::string(palette().at(stamp_).label) + ": " + palette().at(stamp_).help + " Ctrl snaps. Esc cancels.";
    }
    if (tool_ == Tool::Tag) {
        return "Click to give or take “" + tag_ + "”. " + (underPointer_.empty() ? "Esc ends." : underPointer_);
    }
    if (tool_ == Tool::Spawn || tool_ == Tool::NamedSpawn) {
        return "Click where the character starts, and drag the way it faces. Esc cancels.";
    }
    if (tool_ == Tool::Rail && !corners_.empty()) {
        return "Click the next point. Enter ends the rail, and a click on its first point closes it. Backspace takes "
               "one back.";
    }
    if (confined_ != fixed::nothing && corners_.empty()) {
        return "Draw the confiner as you would a zone. B, O and P choose its shape. Esc cancels.";
    }
    if (!draws() && isTriedOnStandIn(document_.project(), document_.selection())) {
        const std::string name = locate(document_.project(), document_.selection()).label;
        const bool unused = usersOf(document_.project(), core::Refers::Shot, name).empty();
        return std::string("Drag the dot at the figure's feet, and watch the camera.") +
               (unused ? " No zone or cue asks for this shot yet." : "");
    }
    if (tool_ == Tool::PrismZone && !corners_.empty()) {
        return "Click the next corner. Enter, or a click on the first corner, closes it. Backspace takes one back.";
    }
    if (!draws() && document_.selection() == fixed::nothing) {
        return "Click or drag a box to select. Right-drag looks, and with WASD flies. Middle-drag orbits, with Shift "
               "pans. Wheel "
               "zooms.";
    }
    const core::Zone* zone = findIn(document_.project().rig.zones, document_.selection());
    const auto isConfined = [&](const core::Shot& shot) { return shot.confiner.zone == zone->name; };
    if (!draws() && zone != nullptr && std::ranges::any_of(document_.project().rig.shots, isConfined)) {
        return "A shot's camera stays inside this confiner. W moves it, E turns it, and R resizes it.";
    }
    if (!draws() && findIn(document_.project().rig.anchors, document_.selection()) != nullptr) {
        return "W moves the anchor and E turns it. Drag the yellow dot or arrow beside it to set it moving in the "
               "preview.";
    }
    if (!draws() && zone != nullptr && zone->shot.empty() && zone->span.empty()) {
        return "This zone asks for nothing yet. C gives it a fixed camera at this view, and N a new span.";
    }
    const Project& project = document_.project();
    if (!draws() && !placementOf(project, document_.selection())) {
        return spanOf(project, document_.selection()) != nullptr
                   ? "Drag a key on the span's arc, or edit it in the panels. F frames the arc."
                   : "Edit the selection in the inspector. Esc clears the selection.";
    }
    if (!draws() && tool_ != Tool::Turn && placedCamera(project, document_.selection())) {
        return "G flies this camera. W moves it, E turns it, and R changes a waiting camera's range.";
    }
    static constexpr std::array hints{
        "Drag an arrow or a square to move. E turns, R resizes, F frames the selection.",
        "Drag a ring to turn. W moves, R resizes.",
        "Drag a face or a corner to resize. W moves, E turns.",
        "Drag a rectangle on the ground. Hold Ctrl to snap. Esc cancels.",
        "Drag from the centre outward. Hold Ctrl to snap. Esc cancels.",
        "Click the prism's first corner on the ground. Esc cancels.",
        "Drag the volume's footprint on the ground. Hold Ctrl to snap. Esc cancels.",
        "Click the ground under the rail's first point. It will run 3 m up. Esc cancels.",
        "Click the ground under the anchor. Esc cancels.",
    };
    return hints.at(static_cast<std::size_t>(tool_));
}

} // namespace sightline::model
