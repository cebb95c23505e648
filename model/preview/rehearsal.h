#pragma once

#include "model/level/geometry.h"

#include "model/scene/viewpoint.h"
#include <sightline/frame.h>

/// Has the real runtime film a subject that stands still, to show a shot or a blend without playing.
namespace sightline::model {

/// Nothing if the shot has errors. `span` is one to apply in place of the shot's own, or empty.
std::optional<Viewpoint> rehearseShot(const Project& project, const std::string& shot, const std::string& span,
                                      const Spawn& subject, const Geometry& geometry);

struct BlendRehearsal {
    struct Moment {
        Viewpoint view;
        double cover = 0;
    };

    Spawn subject;
    double seconds = 0;
    bool blocked = false;        ///< Geometry made the blend a cut.
    std::vector<Moment> moments; ///< Evenly spaced in time, both ends included. Empty if a shot has errors.
};

BlendRehearsal rehearseBlend(const Project& project, const std::string& from, const std::string& to,
                             const Geometry& geometry);

/// The waiting cameras in the order that they would be cut to from a place with no flag raised, until all have shown.
core::Names rehearseWaiting(const Project& project, const dvec3& feet);

} // namespace sightline::model
