#pragma once

#include "model/scene/placement.h"

namespace sightline::model {

/// A vertical span, as the arc that the camera would ride.
struct SpanArc {
    const core::Span* span = nullptr;
    dvec3 pivot{0};
    dvec3 back{0, 0, 1}; ///< Level, from the pivot toward the camera.
    dvec3 up{0, 1, 0};
    double radius = 5;

    dvec3 at(double pitch) const {
        return pivot + (back * core::cosDegrees(pitch) + up * core::sinDegrees(pitch)) * radius;
    }

    double pitchAt(const dvec3& point) const {
        return core::atanDegrees(glm::dot(point - pivot, up), glm::dot(point - pivot, back));
    }
};

/// The span that an object is or uses, or null.
const core::Span* spanOf(const Project& project, Id id);

/// The arc in a zone that applies a span.
std::optional<SpanArc> arcIn(const Project& project, const core::Zone& zone, const Geometry& geometry);

/// The arc of a selected span or orbit shot, at the subject.
std::optional<SpanArc> arcAtSubject(const Project& project, Id selection, const Spawn& subject);

/// The arcs whose keys can be dragged while this is selected.
std::vector<SpanArc> editableArcs(const Project& project, Id selection, const Spawn& subject, const Geometry& geometry);

} // namespace sightline::model
