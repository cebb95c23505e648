#pragma once

#include "model/scene/markup.h"

namespace sightline::model {

/// What is drawn of rails, anchors, fade bands and groups.

void addRail(Drawing& drawing, const core::RailSettings& rail, const Color& color, bool selected);
void addAnchorMarker(Drawing& drawing, const core::Anchor& anchor, bool selected);
/// Between a zone's sides and the line within which its shot is all there.
void addFadeBand(Drawing& drawing, const core::Zone& zone, const Color& color);
/// The sphere that a shot keeps in view, with a line to each anchor in it.
void addGroupBounds(Drawing& drawing, const Project& project, const core::Shot& shot, const dvec3& feet);

/// A zone's sides, as points round its middle height, drawn in by `inset`.
std::vector<dvec3> insetOutline(const core::Zone& zone, double inset);

} // namespace sightline::model
