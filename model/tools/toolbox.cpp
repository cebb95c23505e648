#include "model/tools/toolbox.h"

#include "model/document/edits.h"
#include "model/scene/span_arcs.h"
#include "model/tools/picking.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

/// A new zone starts a little under the ground, so that a dip in it is still inside.
constexpr double zoneDepth = 0.5;
constexpr double zoneHeight = 4;
constexpr double blockHeight = 3;

/// A click with no drag makes a shape this wide.
constexpr double clickedWidth = 4;
constexpr double leastDrag = 0.3;

core::Zone prismThrough(const std::vector<dvec3>& corners) {
    Bounds bounds;
    for (const dvec3& corner : corners) {
        bounds.add(corner);
    }
    core::Zone zone;
    zone.shape = core::ZoneShape::Prism;
    zone.size = tidy(glm::max(bounds.size() + unitY * zoneHeight, 0.1));
    zone.position = tidy(bounds.center() + unitY * (zoneHeight / 2 - zoneDepth));
    for (const dvec3& corner : corners) {
        zone.points.push_back(tidy(dvec2(corner.x - zone.position.x, corner.z - zone.position.z)));
    }
    return zone;
}

Id addDragged(Project& project, Tool tool, const dvec3& from, const dvec3& to) {
    const bool clicked = glm::distance(from, to) < leastDrag;
    const dvec3 footprint =
        clicked ? dvec3(clickedWidth) : glm::max(glm::abs(to - from), tool == Tool::Block ? leastDrag : 1);
    const dvec3 middle = (from + to) / 2.0;
    if (tool == Tool::Block) {
        const dvec3 size = tidy(dvec3(footprint.x, blockHeight, footprint.z));
        return addBlock(project,
                        {0, {}, BlockShape::Box, tidy(middle + unitY * (blockHeight / 2)), noRotation, size, {}});
    }
    core::Zone zone;
    if (tool == Tool::SphereZone) {
        zone.shape = core::ZoneShape::Sphere;
        zone.position = tidy(from + unitY * project.rig.subject.zoneHeight);
        zone.size = tidy(dvec3(clicked ? clickedWidth : 2 * glm::distance(from, to)));
    } else {
        zone.position = tidy(middle + unitY * (zoneHeight / 2 - zoneDepth));
        zone.size = tidy(dvec3(footprint.x, zoneHeight, footprint.z));
    }
    return addZone(project, zone);
}

} // namespace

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

void Toolbox::reset() {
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
    if (draws()) {
        start_ = pickGround(sight, pixel);
        if (start_) {
            dragOut(*start_, false);
        }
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
    } else if (draws() && start_) {
        dragOut(meetPlane(ray, *start_, unitY).value_or(pointer_.value_or(*start_)), snap);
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

void Toolbox::dragOut(const dvec3& to, bool snap) {
    pointer_ = to;
    const auto level = [&](const dvec3& point) {
        return dvec3(snapped(point.x, snap), point.y, snapped(point.z, snap));
    };
    const dvec3 from = level(*start_);
    if (tool_ != Tool::Spawn) {
        const char* label = tool_ == Tool::Block ? "Add block" : "Add zone";
        document_.drag(label, [&](Project& project) { made_ = addDragged(project, tool_, from, level(to)); });
        return;
    }
    made_ = fixed::spawn;
    document_.drag("Place spawn point", [&](Project& project) {
        const bool aimed = glm::distance(from, to) > leastDrag;
        project.spawn = {tidy(from), aimed ? tidy(glm::normalize(to - from)) : project.spawn.forward};
    });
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
    const core::Zone zone = prismThrough(corners_);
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
        "Drag the block's footprint on the ground. Hold Ctrl to snap. Esc cancels.",
        "Click where the character starts, and drag the way it faces. Esc cancels.",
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
