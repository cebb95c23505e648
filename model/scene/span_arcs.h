#pragma once

#include "model/scene/placement.h"

#include <set>

namespace sightline::model {

/// A vertical span, as the arc that the camera would ride. A span is the same at every yaw, so an arc is always turned
/// side on to the eye, where it can be read and dragged.
struct SpanArc {
    const core::Span* span = nullptr;
    dvec3 pivot{0};
    dvec3 back{0, 0, 1}; ///< Level, from the pivot toward the camera.
    dvec3 up{0, 1, 0};
    double radius = 5;
    bool selected = false; ///< Its keys can be dragged.

    dvec3 at(double pitch) const {
        return pivot + (back * core::cosDegrees(pitch) + up * core::sinDegrees(pitch)) * radius;
    }

    double pitchAt(const dvec3& point) const {
        return core::atanDegrees(glm::dot(point - pivot, up), glm::dot(point - pivot, back));
    }
};

/// The span that an object is or uses, or null.
const core::Span* spanOf(const Project& project, Id id);

/// An arc in each zone that applies a span, and one at the subject for a selected orbit shot or its span.
std::vector<SpanArc> spanArcs(const Project& project, Id selection, const Spawn& subject, const dvec3& eye,
                              const Geometry& geometry, const std::set<Id>& hidden);

} // namespace sightline::model
