#pragma once

#include "model/base/viewpoint.h"

#include <QSize>

namespace sightline::views {

/// The point near the eye that the GPU's floats measure from. It is on whole metres, as the grid is, and it moves
/// seldom, because the drawings are rebuilt when it does.
glm::dvec3 anchorFor(const glm::dvec3& eye);

/// One picture's camera, as the shaders take it.
struct ViewFrame {
    ViewFrame(const model::Viewpoint& viewpoint, QSize size, double pixelRatio);

    QSize size;
    double pixelRatio;
    glm::dvec3 eye; ///< From the anchor.
    glm::dquat rotation;
    /// It has no far plane, and its depth is reversed: 1 on the near plane, 0 at infinity.
    glm::dmat4 projection{0};
    glm::dmat4 clipFromEye{1};
    glm::dvec3 flatBack{0};
    glm::dvec4 cut{0, 1e9, 0, 0}; ///< As view.glsl describes it.
    double pixelAngle = 0;        ///< What one device pixel spans at a distance of one.
    glm::dvec4 farPlane;          ///< Likewise.
    double nearPlane;
    double focusDistance;
    double blur;
    bool shadesHollows = true;
};

} // namespace sightline::views
