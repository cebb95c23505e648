#include "views/controllers/display.h"

#include "model/tools/arrange.h"

namespace sightline::views {

using namespace model;

Display::Display(Document& document, LevelLoader& level, Toolbox& tools)
    : standIns(document), document_(document), level_(level), tools_(tools) {
    document.opened.listen(this, [this] { changeVisibility([](Visibility& visibility) { visibility = {}; }); });
    tools.changed.listen(this, [this, last = shading()]() mutable {
        if (std::exchange(last, shading()) != shading()) {
            shadingChanged.send();
        }
    });
}

const Geometry& Display::visibleGeometry() {
    const auto isHidden = [this](Id id) { return visibility_.hidden.contains(id); };
    if (std::exchange(visibleOf_, level_.geometry()) != level_.geometry()) {
        const std::vector<Block>& blocks = project().blockout;
        const bool hidesAny =
            std::any_of(blocks.begin(), blocks.end(), [&](const Block& block) { return isHidden(block.id); });
        visible_ = hidesAny ? std::optional(geometry().without(project(), isHidden)) : std::nullopt;
    }
    return visible_ ? *visible_ : geometry();
}

void Display::changeVisibility(const std::function<void(Visibility&)>& change) {
    const std::set<Id> hidden = visibility_.hidden;
    change(visibility_);
    visibleOf_ = hidden == visibility_.hidden ? visibleOf_ : nullptr;
    visibilityChanged.send();
}

void Display::toggleCut() {
    constexpr double overHead = 2.3;
    const Ids selected = movableSelection();
    const dvec3 ground = !selected.empty() ? footOf(project(), selected.back(), geometry()) : project().spawn.position;
    const double height = std::round((heightOf(project().rig.world, ground) + overHead) * 10) / 10;
    changeVisibility(
        [&](Visibility& visibility) { visibility.cut = visibility.cut ? std::nullopt : std::optional(height); });
}

Ids Display::movableSelection() const {
    return movable(project(), document_.selectedIds(), visibility_);
}

Shading Display::shading() const {
    return tools_.tool().showsTags && (shading_ == Shading::Materials || shading_ == Shading::Plain) ? Shading::Tags
                                                                                                     : shading_;
}

void Display::setShading(Shading shading) {
    const bool leavesTags = std::exchange(shading_, shading) == Shading::Materials && shading == Shading::Materials;
    if (tools_.tool().showsTags && leavesTags) {
        tools_.choose(moveTool);
    }
    shadingChanged.send();
}

} // namespace sightline::views
