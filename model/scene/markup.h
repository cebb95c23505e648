#pragma once

#include "model/scene/drawing.h"
#include "model/scene/span_arcs.h"

#include <sightline/director.h>

#include <set>

/// Turns a project into things to draw.
namespace sightline::model {

/// The cameras so near the eye that their outlines would only be stray lines across the view.
std::set<Id> camerasAt(const Project& project, const dvec3& eye);

/// Zones and cameras. `lookedThrough` are cameras to leave out.
Drawing markupDrawing(const Project& project, Id selection, const std::set<Id>& lookedThrough);

/// A box round each part that a rule matches.
void addRuleOutlines(Drawing& drawing, const TagRule& rule, const Level& level);

void addArcs(Drawing& drawing, const std::vector<SpanArc>& arcs);

/// The occupied zones lit up, the live camera, and its probes.
void addPlayMarkup(Drawing& drawing, const Project& project, const Frame& frame, const Director& director);

void addFrustum(Drawing& drawing, const Viewpoint& view, double aspect, const Color& color, float width);
void addPolyline(Drawing& drawing, std::span<const dvec3> points, const Color& color, float width);

/// A name to show at a place in the scene.
struct Label {
    Id id = fixed::nothing;
    Kind kind = Kind::Nothing;
    dvec3 position{0};
    std::string text;
    Color color{1};
};

std::vector<Label> labelsOf(const Project& project);

Viewpoint viewpointOf(const Frame& frame);

} // namespace sightline::model
