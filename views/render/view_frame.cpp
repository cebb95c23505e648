#include "views/render/view_frame.h"

#include <cmath>

namespace sightline::views {
namespace {

/// Floats are exact to 0.03 mm within half of this.
constexpr double anchorSpacing = 1024;

} // namespace

glm::dvec3 anchorFor(const glm::dvec3& eye) {
    return glm::round(eye / anchorSpacing) * anchorSpacing;
}

ViewFrame::ViewFrame(const model::Viewpoint& viewpoint, QSize size, double pixelRatio)
    : size(size), pixelRatio(pixelRatio), eye(viewpoint.position - anchorFor(viewpoint.position)),
      rotation(glm::normalize(viewpoint.rotation)), farPlane(rotation * glm::dvec3(0, 0, 1), viewpoint.farPlane),
      nearPlane(viewpoint.nearPlane), focusDistance(viewpoint.focusDistance), blur(viewpoint.blur) {
    const double halfHeight = std::tan(glm::radians(viewpoint.fov) / 2);
    const double halfWidth = halfHeight * size.width() / size.height();
    projection[0][0] = 1 / halfWidth;
    projection[1][1] = 1 / halfHeight;
    projection[2][0] = -viewpoint.shift.x;
    projection[2][1] = -viewpoint.shift.y;
    projection[2][3] = -1;
    projection[3][2] = viewpoint.nearPlane;
    pixelAngle = 2 * halfHeight / size.height();
    if (viewpoint.flatHeight > 0) {
        projection = glm::dmat4(1);
        projection[1][1] = 2 / viewpoint.flatHeight;
        projection[0][0] = projection[1][1] * size.height() / size.width();
        projection[2][2] = 1 / (model::Viewpoint::flatDepth - viewpoint.nearPlane);
        projection[3] = {viewpoint.shift, model::Viewpoint::flatDepth * projection[2][2], 1};
        pixelAngle = viewpoint.flatHeight / size.height() / model::Viewpoint::flatDepth;
        flatBack = rotation * glm::dvec3(0, 0, 1);
    }
    clipFromEye = projection * glm::mat4_cast(glm::conjugate(rotation));
}

} // namespace sightline::views
