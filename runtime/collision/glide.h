#pragma once

#include "collision/scene.h"

#include <optional>

namespace sightline::core {

/// Carries a camera round an edge that has cut across its arm, so that it comes in over a few frames and not in one.
class Glide {
public:
    struct Query {
        dvec3 anchor{0};
        dvec3 lastAnchor{0};
        dvec3 lastCamera{0};
        dvec3 goal{0}; ///< The place on the arm that there is room for.
        double radius = 0;
        double stride = 0; ///< How far the camera may move in this update, relative to the anchor.
    };

    /// The camera's next place on the way. Nothing if it is to take the goal: it is within a stride, or going there
    /// slowly would lose sight of the subject.
    std::optional<dvec3> step(const Query& query, const Scene& scene, double dt);

    bool active() const {
        return elapsed_ > 0;
    }

    void stop() {
        *this = {};
    }

private:
    double elapsed_ = 0;
};

} // namespace sightline::core
