#pragma once

#include "model/project/project.h"

#include <sightline/input.h>

namespace sightline::model {

/// Where the preview has an anchor at a time. The name points into the anchor.
AnchorPose previewPose(const core::Anchor& anchor, double time);
/// Likewise, at a share of its way out.
AnchorPose poseAlong(const core::Anchor& anchor, double share);
bool movesInPreview(const core::Anchor& anchor);

} // namespace sightline::model
