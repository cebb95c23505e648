#pragma once

#include "model/base/viewpoint.h"
#include "model/film/film.h"

namespace sightline::model {

/// Commands that make cinematic shots. `zone`, if it is a zone with no shot, takes the new one.

Id addRailShot(Project& project, const core::Path& points, bool closed, Id zone);
/// Likewise, trailing the subject.
Id addDrawnRail(Project& project, const core::Path& points, bool closed, Id zone);
/// The name of the anchor that the preview puts on whoever is spoken to. It is added if there is none.
std::string speakerAnchor(Project& project);
/// Has the shot among `ids` keep the anchors among them in view. Returns it, unless either is missing.
Id frameAnchors(Project& project, const Ids& ids);

/// A rail along the camera's path between two moments, and a zone round the subject's that asks for it.
/// Nothing if the camera hardly moved.
Ids addRailFromFilm(Project& project, const Film& film, std::size_t first, std::size_t last);
/// The level's own cameras, as fixed or as waiting ones.
Ids addLevelCameras(Project& project, const Geometry& geometry, bool waiting);

} // namespace sightline::model
