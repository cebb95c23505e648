#include "model/kinds/tools/handle_gesture.h"
#include "model/project/references.h"
#include "model/scene/span_arcs.h"
#include "model/tools/arrange.h"

#include <charconv>
#include <fmt/format.h>

namespace sightline::model {

std::vector<Handle> HandleGesture::handles(const Sight& sight) const {
    const Document& document = box.document;
    std::vector<Handle> all = toolHandles(sight, movable(sight.project, document.selectedIds(), sight.visibility));
    if (document.selectedIds().size() != 1 || !sight.visibility.canEdit(document.selection())) {
        return all;
    }
    // The figure stands where the foot of what has no camera of its own, such as a rail, would be.
    if (isTriedOnStandIn(sight.project, document.selection()) && !placedCamera(sight.project, document.selection())) {
        std::erase_if(all, [](const Handle& handle) { return handle.track == Handle::Track::Ground; });
    }
    std::ranges::copy(ownHandles(sight, document.selection(), resizes()), std::back_inserter(all));
    return all;
}

std::optional<std::size_t> HandleGesture::hotHandle() const {
    return hot_;
}

bool HandleGesture::press(const Sight& sight, const dvec2& pixel) {
    if (!hot_) {
        return false;
    }
    const Handle handle = handles(sight).at(*hot_);
    const bool overGround = handle.track == Handle::Track::Ground;
    start_ = overGround ? handle.position : trackPoint(handle, sight.projector.rayThrough(pixel));
    held_ = start_ ? std::optional(handle) : std::nullopt;
    heldIds_ = handle.changes.empty() ? box.document.selectedIds() : handle.changes;
    pull_ = {start_.value_or(dvec3(0)), start_.value_or(dvec3(0))};
    typed_.clear();
    others_.reset();
    if (std::ranges::any_of(heldIds_, [&](Id id) { return findIn(sight.project.blockout, id); })) {
        others_ = sight.geometry.without(
            sight.project, [&](Id id) { return isAmong(heldIds_, id) || sight.visibility.hidden.contains(id); });
    }
    return held_.has_value();
}

void HandleGesture::move(const Sight& sight, const dvec2& pixel, const Snapping& snapping) {
    if (held_) {
        const Sight around{sight.project, others_ ? *others_ : sight.geometry, sight.projector, sight.subject,
                           sight.visibility};
        pull_ = snapPull(around, pixel, *held_, *start_, snapping).value_or(pull_);
        pull();
        box.changed.send();
        return;
    }
    const std::vector<Handle> all = handles(sight);
    const std::optional<std::size_t> before = std::exchange(hot_, pickHandle(all, sight.projector, pixel));
    hotAction_ = hot_ ? all[*hot_].action : "";
    if (hot_ != before) {
        box.changed.send();
    }
}

void HandleGesture::pull() {
    double amount = 0;
    const bool exact = std::from_chars(typed_.data(), typed_.data() + typed_.size(), amount).ec == std::errc();
    const Pull pull = exact ? exactPull(*held_, pull_, amount) : pull_;
    if (!held_->apply) {
        box.standIn = pull.to;
        box.standInMoved.send();
        return;
    }
    const std::string label = held_->action.substr(0, held_->action.find(" ("));
    box.document.drag(label, [&](Project& project) { held_->apply(project, pull); }, heldIds_);
}

bool HandleGesture::type(char key) {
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
    box.changed.send();
    return true;
}

void HandleGesture::release() {
    held_.reset();
    others_.reset();
    box.document.endDrag();
    start_.reset();
}

void HandleGesture::forgetSelection() {
    held_.reset();
    hot_.reset();
}

bool HandleGesture::isBusy() const {
    return start_.has_value();
}

std::string HandleGesture::hint() const {
    if (held_ && held_->doubling > 0) {
        const double factor = 1 + glm::dot(pull_.to - pull_.from, held_->axis) / held_->doubling;
        return fmt::format("Scale: {} times. Type a number for an exact amount. Esc cancels.",
                           typed_.empty() ? fmt::format("{:.2f}", std::max(factor, 0.01)) : typed_);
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
    const std::size_t count = box.document.selectedIds().size();
    if (count > 1) {
        return fmt::format(
            "{} objects are selected, and the last leads. Shift or Ctrl and a click adds or removes one.", count);
    }
    if (count == 0) {
        return "Click or drag a box to select. Right-drag looks, and with WASD flies. Middle-drag orbits, with Shift "
               "pans. Wheel zooms.";
    }
    return hintOfSelection();
}

std::string HandleGesture::hintOfSelection() const {
    const Project& project = box.document.project();
    const Id id = box.document.selection();
    if (isTriedOnStandIn(project, id)) {
        const bool unused = usersOf(project, core::Refers::Shot, locate(project, id).label).empty();
        return std::string("Drag the dot at the figure's feet, and watch the camera.") +
               (unused ? " No zone or cue asks for this shot yet." : "");
    }
    if (!placementOf(project, id)) {
        return spanOf(project, id) != nullptr
                   ? "Drag a key on the span's arc, or edit it in the panels. F frames the arc."
                   : "Edit the selection in the inspector. Esc clears the selection.";
    }
    if (placedCamera(project, id) && !turns()) {
        return "G flies this camera. W moves it, E turns it, and R changes a waiting camera's range.";
    }
    std::string own;
    withObject(project, id,
               [&](const auto& type, const auto& item) { own = type.hint != nullptr ? type.hint(project, item) : ""; });
    return own;
}

} // namespace sightline::model
