#include "model/kinds/parts.h"

namespace sightline::model {
namespace {

void drawAnchor(Drawing& drawing, const Project& /*project*/, const core::Anchor& anchor, const MarkupStyle& style) {
    const Color color = style.selected ? colors::selection : colors::anchor;
    const dquat rotation = glm::normalize(anchor.rotation);
    addSphere(drawing, {anchor.position, anchor.radius}, rotation, color);
    if (anchor.preview.travel != dvec3(0)) {
        drawing.lines.push_back({anchor.position, anchor.position + anchor.preview.travel, color, 1.5F});
        addSphere(drawing, {anchor.position + anchor.preview.travel, anchor.radius}, rotation,
                  withOpacity(color, 0.35F));
    }
}

/// It stands off the anchor, so that it can be told from the anchor's own handles while the travel is nothing.
std::vector<Handle> travelHandles(const Sight& sight, const core::Anchor& anchor, bool /*resizing*/) {
    std::vector<Handle> handles;
    const dvec3 end = anchor.position + anchor.preview.travel;
    const dvec3 up = upAt(sight.project, end);
    const dvec3 place = end + sight.projector.view.rotation * -unitX * (45 * sight.projector.metresPerPixel(end));
    const auto move = [id = anchor.id](Project& project, const Pull& pull) {
        dvec3& travel = findIn(project.rig.anchors, id)->preview.travel;
        travel = tidy(travel + pull.to - pull.from);
    };
    const double pixel = sight.projector.metresPerPixel(place);
    handles.push_back({Handle::Shape::Dot, Handle::Track::Plane, place, up, {}, colors::anchor, "Change travel", move});
    handles.push_back({Handle::Shape::Arrow,
                       Handle::Track::Line,
                       place,
                       up,
                       {place + up * 14.0 * pixel, place + up * 40.0 * pixel},
                       colors::anchor,
                       "Change travel",
                       move});
    return handles;
}

void carryAnchor(core::Anchor& anchor, const Carriage& carriage) {
    anchor.position = carriage.point(anchor.position);
    anchor.rotation = carriage.rotation(anchor.rotation);
    anchor.radius = carriage.length(anchor.radius, fieldNamed<core::Anchor>("radius"));
    anchor.preview.travel = carriage.offset(anchor.preview.travel);
}

Bounds boundsOfAnchor(const Project& /*project*/, const core::Anchor& anchor, const Geometry& /*geometry*/) {
    Bounds bounds = boundsRound(anchor.position, 2);
    bounds.add(anchor.position + anchor.preview.travel);
    return bounds;
}

std::string hintOfAnchor(const Project& /*project*/, const core::Anchor& /*anchor*/) {
    return "W moves the anchor and E turns it. Drag the yellow dot or arrow beside it to set it moving in the preview.";
}

} // namespace

const ObjectType<core::Anchor>& descriptorOf(const core::Anchor& /*item*/) {
    static constexpr ObjectType<core::Anchor> type{
        .facts = {.heading = "Anchors", .referredAs = core::Refers::Anchor, .canBeCopied = true},
        .placement = ownPlacement,
        .place = setOwnPlacement,
        .carry = carryAnchor,
        .restingHeight = standsOnItsPlace,
        .bounds = boundsOfAnchor,
        .color = [](const Project& /*project*/, const core::Anchor& /*anchor*/) { return colors::anchor; },
        .draw = drawAnchor,
        .labelPlace = [](const Project& /*project*/, const core::Anchor& anchor) { return anchor.position; },
        .ownHandles = travelHandles,
        .hint = hintOfAnchor,
    };
    return type;
}

} // namespace sightline::model
