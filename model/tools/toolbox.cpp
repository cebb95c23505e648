#include "model/tools/toolbox.h"

#include "model/document/edits.h"
#include "model/scene/span_arcs.h"
#include "model/tools/footprint.h"
#include "model/tools/palette.h"
#include "model/tools/picking.h"
#include "model/tools/tag_brush.h"
#include "rig/zone_volume.h"

namespace sightline::model {

Toolbox::Toolbox(Document& document) : document_(document) {
    document.opened.listen([this] { choose(Tool::Move); });
    document.selected.listen([this] {
        held_.reset();
        hot_.reset();
    });
}

void Toolbox::choose(Tool tool) {
    document_.cancelDrag();
    reset();
    tool_ = tool;
    changed.send();
}

void Toolbox::chooseStamp(std::size_t stamp) {
    stamp_ = stamp;
    choose(Tool::Block);
}

void Toolbox::chooseTag(std::string tag) {
    tag_ = std::move(tag);
    choose(Tool::Tag);
}

void Toolbox::reset() {
    underPointer_.clear();
    hot_.reset();
    held_.reset();
    start_.reset();
    pointer_.reset();
    made_ = fixed::nothing;
    corners_.clear();
    complaint_.clear();
}

bool Toolbox::draws() const {
    return tool_ >= Tool::BoxZone;
}

std::vector<Handle> Toolbox::handles(const Sight& sight) const {
    if (draws()) {
        return {};
    }
    const std::array makers{moveHandles, turnHandles, resizeHandles};
    std::vector<Handle> all = makers.at(static_cast<std::size_t>(tool_))(sight, document_.selection());
    const std::vector<Handle> own = ownHandles(sight, document_.selection());
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

bool Toolbox::press(const Sight& sight, const dvec2& pixel) {
    if (tool_ == Tool::PrismZone) {
        addCorner(sight, pixel);
        return true;
    }
    if (tool_ == Tool::Tag) {
        underPointer_ = brushTag(document_, sight, pixel, tag_);
        changed.send();
        return true;
    }
    if (draws()) {
        startDrawing(sight, pixel);
        return true;
    }
    const std::vector<Handle> all = handles(sight);
    hot_ = pickHandle(all, sight.projector, pixel);
    start_ = hot_ ? trackPoint(all[*hot_], sight.projector.rayThrough(pixel)) : std::nullopt;
    held_ = start_ ? std::optional(all[*hot_]) : std::nullopt;
    return held_.has_value();
}

void Toolbox::move(const Sight& sight, const dvec2& pixel, bool snap) {
    const Ray ray = sight.projector.rayThrough(pixel);
    if (held_) {
        if (const std::optional<dvec3> point = trackPoint(*held_, ray)) {
            const std::string label = held_->action.substr(0, held_->action.find(" ("));
            document_.drag(label, [&](Project& project) { held_->apply(project, {*start_, *point, snap}); });
        }
    } else if (tool_ == Tool::Tag) {
        underPointer_ = describeSurface(sight, pixel);
    } else if (draws() && start_) {
        dragOut(meetPlane(ray, *start_, upAt(sight.project, *start_)).value_or(pointer_.value_or(*start_)), snap);
    } else if (draws()) {
        pointer_ = pickGround(sight, pixel);
    } else {
        const std::vector<Handle> all = handles(sight);
        const std::optional<std::size_t> before = std::exchange(hot_, pickHandle(all, sight.projector, pixel));
        hotAction_ = hot_ ? all[*hot_].action : "";
        if (hot_ == before) {
            return;
        }
    }
    changed.send();
}

void Toolbox::startDrawing(const Sight& sight, const dvec2& pixel) {
    const Stamp& stamp = palette().at(stamp_);
    start_ = pickGround(sight, pixel);
    const std::optional<SurfacePoint> wall = pickWall(sight, pixel);
    if (start_ && wall && tool_ == Tool::Block && stamp.placing == Stamp::Placing::OnWall) {
        const Block block = stampedOnWall(stamp, sight, *wall, *start_);
        choose(Tool::Move);
        document_.add("Add " + block.name, [&](Project& project) { return addBlock(project, block); });
    } else if (start_) {
        dragOut(*start_, false);
    }
}

void Toolbox::dragOut(const dvec3& to, bool snap) {
    pointer_ = to;
    const Project& now = document_.project();
    const bool snaps = snap && now.rig.world.shape == core::WorldShape::Flat;
    const auto onGround = [&](const dvec3& point) { return atHeightOf(now, snapped(point, snaps), *start_); };
    const dvec3 from = onGround(*start_);
    const dvec3 end = onGround(to);
    const std::string made = tool_ == Tool::Block ? palette().at(stamp_).block.name : "zone";
    document_.drag(tool_ == Tool::Spawn ? "Place spawn point" : "Add " + made,
                   [&](Project& project) { made_ = addDragged(project, from, end); });
}

Id Toolbox::addDragged(Project& project, const dvec3& from, const dvec3& to) const {
    if (tool_ == Tool::Block) {
        return addBlock(project, stamped(palette().at(stamp_), project, from, to));
    }
    if (tool_ == Tool::Spawn) {
        const bool aimed = glm::distance(from, to) > leastDrag;
        project.spawn.position = tidy(from);
        project.spawn.forward = aimed ? tidy(glm::normalize(to - from)) : project.spawn.forward;
        return fixed::spawn;
    }
    return addZone(project,
                   tool_ == Tool::BoxZone ? boxZoneOver(project, from, to) : sphereZoneOver(project, from, to));
}

void Toolbox::release() {
    document_.endDrag();
    held_.reset();
    start_.reset();
    if (const Id made = made_; made != fixed::nothing) {
        choose(Tool::Move);
        document_.select(made);
    }
}

void Toolbox::addCorner(const Sight& sight, const dvec2& pixel) {
    const auto isAt = [&](const dvec3& corner) {
        constexpr double closingPixels = 10;
        const std::optional<dvec2> shown = sight.projector.toPixel(corner);
        return shown && glm::distance(*shown, pixel) < closingPixels;
    };
    if (!corners_.empty() && (isAt(corners_.front()) || isAt(corners_.back()))) {
        finish();
    } else if (const std::optional<dvec3> ground = pickGround(sight, pixel)) {
        corners_.push_back(*ground);
        complaint_.clear();
        changed.send();
    }
}

void Toolbox::finish() {
    if (corners_.empty()) {
        return;
    }
    const core::Zone zone = prismZoneOver(document_.project(), corners_);
    if (core::crossesItself(zone.points)) {
        complaint_ = "The outline crosses itself. Backspace takes back a corner.";
    } else if (core::polygonArea(zone.points) < 0.01) {
        complaint_ = "A prism needs three corners that are not in line. Click another.";
    } else {
        choose(Tool::Move);
        document_.add("Add zone", [&](Project& project) { return addZone(project, zone); });
    }
    changed.send();
}

bool Toolbox::takeBackCorner() {
    if (corners_.empty()) {
        return false;
    }
    corners_.pop_back();
    complaint_.clear();
    changed.send();
    return true;
}

bool Toolbox::cancel() {
    const bool busy = start_ || !corners_.empty();
    if (!busy && !draws()) {
        return false;
    }
    choose(busy ? tool_ : Tool::Move);
    return true;
}

std::string Toolbox::hint() const {
    if (!complaint_.empty()) {
        return complaint_;
    }
    if (hot_) {
        return hotAction_ + ": drag. Hold Ctrl to snap. Esc cancels.";
    }
    if (tool_ == Tool::Block) {
        return std::string(palette().at(stamp_).label) + ": " + palette().at(stamp_).help + " Ctrl snaps. Esc cancels.";
    }
    if (tool_ == Tool::Tag) {
        return "Click to give or take “" + tag_ + "”. " + (underPointer_.empty() ? "Esc ends." : underPointer_);
    }
    if (tool_ == Tool::Spawn) {
        return "Click where the character starts, and drag the way it faces. Esc cancels.";
    }
    if (tool_ == Tool::PrismZone && !corners_.empty()) {
        return "Click the next corner. Enter, or a click on the first corner, closes it. Backspace takes one back.";
    }
    if (!draws() && document_.selection() == fixed::nothing) {
        return "Click to select. Right-drag looks, and with WASD flies. Middle-drag orbits, with Shift pans. Wheel "
               "zooms.";
    }
    const core::Zone* zone = findIn(document_.project().rig.zones, document_.selection());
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
    };
    return hints.at(static_cast<std::size_t>(tool_));
}

std::vector<dvec3> Toolbox::sketch() const {
    std::vector<dvec3> points = corners_;
    if (pointer_ && !start_) {
        points.push_back(*pointer_);
    }
    return points;
}

} // namespace sightline::model
