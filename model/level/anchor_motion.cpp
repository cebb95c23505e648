#include "model/level/anchor_motion.h"

#include "math/easing.h"

namespace sightline::model {

AnchorPose poseAlong(const core::Anchor& anchor, double share) {
    const dquat rotation =
        glm::normalize(anchor.rotation) * glm::angleAxis(glm::radians(anchor.preview.spin * share), unitY);
    return {anchor.name.c_str(), toPlain(anchor.position + anchor.preview.travel * share), toPlain(rotation)};
}

AnchorPose previewPose(const core::Anchor& anchor, double time) {
    // A fifth of the round trip is a rest at each end.
    const double phase = std::fmod(time / anchor.preview.seconds, 1.0);
    return poseAlong(anchor, core::smoothStep(0.2, 0.5, phase) - core::smoothStep(0.7, 1, phase));
}

bool movesInPreview(const core::Anchor& anchor) {
    return anchor.preview.travel != dvec3(0) || anchor.preview.spin != 0;
}

} // namespace sightline::model
