#include "model/kinds/tools/handle_gesture.h"

namespace sightline::model {
namespace {

class MoveGesture final : public HandleGesture {
public:
    using HandleGesture::HandleGesture;

protected:
    std::vector<Handle> toolHandles(const Sight& sight, const Ids& ids) const override {
        return moveHandles(sight, ids, box.localAxes);
    }
};

class TurnGesture final : public HandleGesture {
public:
    using HandleGesture::HandleGesture;

protected:
    bool turns() const override {
        return true;
    }

    std::vector<Handle> toolHandles(const Sight& sight, const Ids& ids) const override {
        return turnHandles(sight, ids, box.localAxes);
    }
};

class ResizeGesture final : public HandleGesture {
public:
    using HandleGesture::HandleGesture;

protected:
    bool resizes() const override {
        return true;
    }

    std::vector<Handle> toolHandles(const Sight& sight, const Ids& ids) const override {
        if (ids.size() > 1) {
            return scaleHandles(sight, ids);
        }
        return ids.empty() ? std::vector<Handle>() : resizeHandles(sight, ids.back());
    }
};

} // namespace

const Tool moveTool{
    .entry = {"&Move", "arrows-move", "W", "Select and move."},
    .hint = "Drag an arrow or a square to move. E turns, R resizes, F frames the selection.",
    .take = takeUp<MoveGesture>,
    .selects = true,
};

const Tool turnTool{
    .entry = {"Turn", "arrow-repeat", "E", "Select and turn."},
    .hint = "Drag a ring to turn. W moves, R resizes.",
    .take = takeUp<TurnGesture>,
    .selects = true,
};

const Tool resizeTool{
    .entry = {"Re&size", "arrows-angle-expand", "R",
              "Select, and drag faces, corners and ranges, or scale several objects together."},
    .hint = "Drag a face or a corner to resize. W moves, E turns.",
    .take = takeUp<ResizeGesture>,
    .selects = true,
};

} // namespace sightline::model
