#include "model/tools/toolbox.h"

#include "model/document/edits.h"
#include "model/scene/placement.h"
#include "model/tools/arrange.h"
#include "model/tools/cinema_edits.h"
#include "model/tools/footprint.h"
#include "model/tools/palette.h"
#include "model/tools/picking.h"
#include "model/tools/tag_brush.h"
#include "rig/zone_volume.h"

#include <charconv>

namespace sightline::model {

Toolbox::Toolbox(Document& document) : document_(document) {
    document.opened.listen([this] { choose(Tool::Move); });
    document.selected.listen([this] {
        held_.reset();
        hot_.reset();
        standIn.reset();
    });
}

void Toolbox::choose(Tool tool) {
    document_.cancelDrag();
    reset();
    tool_ = tool;
    if (tool < Tool::BoxZone || tool > Tool::PrismZone) {
        confined_ = fixed::nothing;
    }
    changed.send();
}

void Toolbox::chooseConfiner(Id shot) {
    confined_ = shot;
    choose(Tool::BoxZone);
}

void Toolbox::chooseStamp(std::size_t stamp) {
    stamp_ = stamp;
    choose(Tool::Block);
}

void Toolbox::chooseVolume(core::VolumeKind kind) {
    volumeKind_ = kind;
    choose(Tool::Volume);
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
    const Ids ids = movable(sight.project, document_.selectedIds(), sight.visibility);
    const bool alone = document_.selectedIds().size() == 1 && sight.visibility.canEdit(document_.selection());
    std::vector<Handle> all = alone ? ownHandles(sight, document_.selection()) : std::vector<Handle>();
    std::vector<Handle> tools;
    if (tool_ != Tool::Resize) {
        tools = (tool_ == Tool::Move ? moveHandles : turnHandles)(sight, ids, localAxes);
        // The figure stands where a rail's own foot would be.
        if (alone && railOf(sight.project, document_.selection()) != nullptr) {
            std::erase_if(tools, [](const Handle& handle) { return handle.track == Handle::Track::Ground; });
        }
    } else if (!ids.empty()) {
        tools = resizeHandles(sight, ids.back());
    }
    all.insert(all.begin(), tools.begin(), tools.end());
    if (alone) {
        const std::vector<Handle> more = cinemaHandles(sight, document_.selection(), tool_ == Tool::Resize);
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

bool Toolbox::press(const Sight& sight, const dvec2& pixel, bool reversesSnap) {
    if (tool_ == Tool::Tag) {
        underPointer_ = brushTag(document_, sight, pixel, tag_);
        changed.send();
        return true;
    }
    move(sight, pixel, reversesSnap);
    if (tool_ == Tool::PrismZone || tool_ == Tool::Rail) {
        addCorner(sight, pixel);
    } else if (draws()) {
        startDrawing(sight, pixel);
    } else if (hot_) {
        const Handle handle = handles(sight).at(*hot_);
        const bool overGround = handle.track == Handle::Track::Ground;
        start_ = overGround ? handle.position : trackPoint(handle, sight.projector.rayThrough(pixel));
        held_ = start_ ? std::optional(handle) : std::nullopt;
        heldIds_ = handle.changes.empty() ? document_.selectedIds() : handle.changes;
        pull_ = {start_.value_or(dvec3(0)), start_.value_or(dvec3(0))};
        typed_.clear();
        others_.reset();
        if (std::any_of(heldIds_.begin(), heldIds_.end(), [&](Id id) { return findIn(sight.project.blockout, id); })) {
            others_ = sight.geometry.without(
                sight.project, [&](Id id) { return isAmong(heldIds_, id) || sight.visibility.hidden.contains(id); });
        }
        return held_.has_value();
    } else {
        return false;
    }
    return true;
}

void Toolbox::move(const Sight& sight, const dvec2& pixel, bool reversesSnap) {
    const Snapping snaps = reversesSnap ? snapping.reversed() : snapping;
    if (held_) {
        const Sight around{sight.project, others_ ? *others_ : sight.geometry, sight.projector, sight.subject,
                           sight.visibility};
        pull_ = snapPull(around, pixel, *held_, *start_, snaps).value_or(pull_);
        pull();
    } else if (tool_ == Tool::Tag) {
        underPointer_ = describeSurface(sight, pixel);
    } else if (draws() && start_) {
        const std::optional<dvec3> point =
            meetPlane(sight.projector.rayThrough(pixel), *start_, upAt(sight.project, *start_));
        groundUnderDrag_ = groundBetween(sight, *start_, pixel);
        dragOut(point ? snapGround(sight, pixel, *point, snaps) : pointer_.value_or(*start_));
    } else if (draws()) {
        pointer_ = pickGround(sight, pixel);
        pointer_ = pointer_ ? snapGround(sight, pixel, *pointer_, snaps) : pointer_;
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

void Toolbox::pull() {
    double amount = 0;
    const bool exact = std::from_chars(typed_.data(), typed_.data() + typed_.size(), amount).ec == std::errc();
    const Pull pull = exact ? exactPull(*held_, pull_, amount) : pull_;
    if (!held_->apply) {
        standIn = pull.to;
        standInMoved.send();
        return;
    }
    const std::string label = held_->action.substr(0, held_->action.find(" ("));
    document_.drag(label, [&](Project& project) { held_->apply(project, pull); }, heldIds_);
}

bool Toolbox::type(char key) {
    constexpr std::size_t mostDigits = 8;
    const bool isPartOfNumber = std::string_view("0123456789.,-").find(key) != std::string_view::npos;
    if (!held_ || (key != '\b' && !isPartOfNumber)) {
        return false;
    }
    if (key == '\b') {
        typed_ = typed_.substr(0, std::max<std::size_t>(typed_.size(), 1) - 1);
    } else if (typed_.size() < mostDigits) {
        typed_ += key == ',' ? '.' : key;
    }
    pull();
    changed.send();
    return true;
}

void Toolbox::startDrawing(const Sight& sight, const dvec2& pixel) {
    const Stamp& stamp = palette().at(stamp_);
    start_ = pointer_;
    groundUnderDrag_.clear();
    const std::optional<SurfacePoint> wall = pickWall(sight, pixel);
    if (start_ && wall && tool_ == Tool::Block && stamp.placing == Stamp::Placing::OnWall) {
        const Block block = stampedOnWall(stamp, sight, *wall, *start_);
        choose(Tool::Move);
        document_.add("Add " + block.name, [&](Project& project) { return addBlock(project, block); });
    } else if (start_) {
        dragOut(*start_);
    }
}

void Toolbox::dragOut(const dvec3& to) {
    pointer_ = to;
    const dvec3 end = atHeightOf(document_.project(), to, *start_);
    std::string label = tool_ == Tool::Volume ? "Add volume" : "Add zone";
    if (tool_ == Tool::Anchor) {
        label = "Add anchor";
    } else if (tool_ >= Tool::Block) {
        label = tool_ == Tool::Block ? "Add " + palette().at(stamp_).block.name : "Place spawn point";
    }
    document_.drag(label, [&](Project& project) { made_ = addDragged(project, *start_, end); });
}

Id Toolbox::addDragged(Project& project, const dvec3& from, const dvec3& to) const {
    if (tool_ == Tool::Block) {
        return addBlock(project, stamped(palette().at(stamp_), project, from, to));
    }
    if (tool_ == Tool::Volume) {
        return addVolume(project, volumeOver(project, from, to, volumeKind_));
    }
    if (tool_ == Tool::Anchor) {
        return addAnchor(project, tidy(to + upAt(project, to)), tidy(levelAt(project, to)));
    }
    if (tool_ == Tool::Spawn || tool_ == Tool::NamedSpawn) {
        const bool aimed = glm::distance(from, to) > leastDrag;
        const Id id = tool_ == Tool::Spawn ? fixed::spawn : addNamedSpawn(project, {});
        *spawnOf(project, id) = {tidy(from), aimed ? tidy(glm::normalize(to - from)) : project.spawn.forward};
        return id;
    }
    return addDrawnZone(project,
                        tool_ == Tool::BoxZone ? boxZoneOver(project, from, to, groundUnderDrag_)
                                               : sphereZoneOver(project, from, to),
                        confined_);
}

Id Toolbox::addDrawnZone(Project& project, core::Zone zone, Id confined) {
    core::Shot* shot = findIn(project.rig.shots, confined);
    if (shot != nullptr && zone.shape != core::ZoneShape::Sphere) {
        // A camera needs more height than a character.
        constexpr double extra = 6;
        zone.size.y += extra;
        zone.position = tidy(zone.position + glm::normalize(zone.rotation) * unitY * (extra / 2));
    }
    const Id id = addZone(project, zone);
    if (shot != nullptr) {
        shot->confiner.zone = freeName(project, Kind::Zone, shot->name + " bounds");
        project.rig.zones.back().name = shot->confiner.zone;
    }
    return id;
}

void Toolbox::release() {
    held_.reset();
    others_.reset();
    document_.endDrag();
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
    if (tool_ == Tool::Rail && corners_.size() >= 3 && isAt(corners_.front())) {
        finishRail(true);
    } else if (!corners_.empty() && (isAt(corners_.front()) || isAt(corners_.back()))) {
        finish();
    } else if (pointer_) {
        corners_.push_back(*pointer_);
        complaint_.clear();
        changed.send();
    }
}

void Toolbox::finishRail(bool closed) {
    constexpr double height = 3;
    if (corners_.size() < 2) {
        complaint_ = "A rail needs two points. Click another.";
        changed.send();
        return;
    }
    core::Path points;
    for (const dvec3& corner : corners_) {
        points.push_back(tidy(corner + upAt(document_.project(), corner) * height));
    }
    choose(Tool::Move);
    document_.add("Add rail",
                  [&](Project& project) { return addRailShot(project, points, closed, document_.selection()); });
}

void Toolbox::finish() {
    if (corners_.empty()) {
        return;
    }
    if (tool_ == Tool::Rail) {
        finishRail(false);
        return;
    }
    const core::Zone zone = prismZoneOver(document_.project(), corners_);
    if (core::crossesItself(zone.points)) {
        complaint_ = "The outline crosses itself. Backspace takes back a corner.";
    } else if (core::polygonArea(zone.points) < 0.01) {
        complaint_ = "A prism needs three corners that are not in line. Click another.";
    } else {
        const Id confined = confined_;
        choose(Tool::Move);
        document_.add("Add zone", [&](Project& project) { return addDrawnZone(project, zone, confined); });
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

std::vector<dvec3> Toolbox::sketch() const {
    std::vector<dvec3> points = corners_;
    if (pointer_ && !start_) {
        points.push_back(*pointer_);
    }
    return points;
}

} // namespace sightline::model
