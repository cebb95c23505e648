#include "model/audit/fixes.h"
#include "model/audit/rules/blind_camera.h"
#include "model/project/objects.h"
#include "model/scene/markup.h"
#include "model/scene/projector.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

Fixes bringNearPlaneIn(const Finding& finding, const Audit& audit) {
    const double usual = core::Shot().nearPlane;
    const core::Shot* shot = findNamed(audit.project().rig.shots, finding.fault().culprit);
    if (shot == nullptr || shot->nearPlane <= usual) {
        return {};
    }
    return {editShot("Bring the Near Plane In", shot->name, [=](core::Shot& edited) { edited.nearPlane = usual; })};
}

void blameNearPlane(Finding& finding, const Project& project) {
    const core::Shot* shot = findNamed(project.rig.shots, finding.fault().culprit);
    if (shot != nullptr && shot->nearPlane > 2 * core::Shot().nearPlane) {
        finding.advice = fmt::format("Its near plane is {} m out. Bring that in, or move the camera.", shot->nearPlane);
    }
}

Fixes clearOfWall(const Finding& finding, const Audit& audit) {
    Fixes fixes = moveCamera(finding, audit);
    std::ranges::move(bringNearPlaneIn(finding, audit), std::back_inserter(fixes));
    return fixes;
}

const Cause movingClipCause{
    .rule = clipRule,
    .name = "moving_clip",
    .title = "Camera cuts a wall",
    .message = "The picture of “{0}” cuts through a surface here.",
    .advice = "Look for a gap too tight for the lens, and close it with a blocking volume.",
    .isError = true,
    .refine = blameNearPlane,
    .fixes = bringNearPlaneIn,
};

/// Seeing through fades all else that the picture cuts.
bool cutsGround(const Glimpse& now) {
    const Projector lens{viewpointOf(now.frame), {now.frame.aspect, 1}};
    const dvec3 bottom = lens.view.position + lens.offsetAt({0, -1}, lens.view.nearPlane);
    return glm::dot(bottom - now.subject.feet, now.subject.up) < 0;
}

class ClipWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        // The frames at the ends of a blend stand where a placed camera does, which is judged in its own right.
        const bool blends = now.frame.from != nullptr && now.frame.coverName == nullptr;
        const bool isAtEnd = blends && (now.frame.progress < 0.1 || now.frame.progress > 0.9);
        const bool isFaded = now.seesThrough() && !cutsGround(now);
        if (isAtEnd || isFaded || now.frame.cover == 1 ||
            !now.eyes.isClipped(viewpointOf(now.frame), now.frame.aspect, now.frame.setback)) {
            return std::nullopt;
        }
        return Sighting{{now.isPlaced() && !blends ? &placedClipCause : &movingClipCause, shotOnScreen(now.frame)}, 1};
    }
};

} // namespace

const Cause placedClipCause{
    .rule = clipRule,
    .name = "placed_clip",
    .title = "Camera cuts a wall",
    .message = "The camera “{0}” is so near a surface that its picture cuts through it.",
    .advice = "Move it a hand's breadth away.",
    .isError = true,
    .hasOnePlace = true,
    .refine = blameNearPlane,
    .fixes = clearOfWall,
};

const Rule clipRule{
    .name = "clip",
    .causes = {&placedClipCause, &movingClipCause},
    .watch = watchWith<ClipWatcher>,
};

} // namespace sightline::model
