#pragma once

#include "model/base/drawing.h"
#include "model/level/shapes.h"
#include "model/scene/span_arcs.h"
#include "model/scene/visibility.h"
#include "shots/group.h"

#include <sightline/director.h>

#include <set>

/// Turns a project into things to draw.
namespace sightline::model {

/// The cameras so near the eye that their outlines would only be stray lines across the view, and the zones that it is
/// in, whose faces would only be a haze.
std::set<Id> objectsAt(const Project& project, const dvec3& eye);

/// Which objects to draw, and how.
struct MarkupStyle {
    std::function<bool(Id)> shows;
    bool selected = false;
    std::set<Id> atEye;
};

/// Zones, volumes, cameras and named spawn points.
void addMarkup(Drawing& drawing, const Project& project, const MarkupStyle& style);

/// A box round each part that a rule matches.
void addRuleOutlines(Drawing& drawing, const TagRule& rule, const Level& level);

void addArcs(Drawing& drawing, const std::vector<SpanArc>& arcs);

/// The occupied zones lit up, the live camera, and its probes.
void addPlayMarkup(Drawing& drawing, const Project& project, const Frame& frame, const Director& director);

/// The sphere that a shot keeps in view, with a line to each anchor in it.
void addGroupBounds(Drawing& drawing, const Project& project, const core::Shot& shot, const dvec3& feet);

/// An object's faces, at the colour's opacity, and its edges.
void addGlass(Drawing& drawing, Id id, const Solid& solid, const Color& color, const MarkupStyle& style);
void addEdges(Drawing& drawing, const Solid& solid, const Color& color, float width);
void addSphere(Drawing& drawing, const core::Sphere& sphere, const dquat& rotation, const Color& color);
void addCamera(Drawing& drawing, const PlacedCamera& camera, const Color& color, bool selected);
void addFrustum(Drawing& drawing, const Viewpoint& view, double aspect, const Color& color, float width);
void addPolyline(Drawing& drawing, std::span<const dvec3> points, const Color& color, float width);

/// A name to show at a place in the scene.
struct Label {
    Id id = fixed::nothing;
    Kind kind = Kind::Nothing;
    dvec3 position{0};
};

std::vector<Label> labelsOf(const Project& project, const Visibility& visibility);
std::pair<std::string, Color> captionOf(const Project& project, const Label& label);

Viewpoint viewpointOf(const Frame& frame);
/// With depth of field, as far as its shots have a focus of their own.
Viewpoint focusedView(const Frame& frame, const Project& project);

} // namespace sightline::model
