#include "shots/score.h"

namespace sightline::core {

double scoreOf(const Pose& pose, double bestSize, const Context& context) {
    const Subject& subject = context.subject;
    const double standing = context.subject.height;
    const double height = subject.state == SubjectState::Crawl ? standing * 0.4 : standing;
    const dvec2 half = dvec2(context.input.aspect, 1) * tanDegrees(pose.lens.fov / 2);
    constexpr std::array shares{0.93, 0.75, 0.5};
    double seen = 0;
    for (const double share : shares) {
        const dvec3 point = subject.above(height * share);
        const dvec3 local = glm::conjugate(pose.rotation) * (point - pose.position);
        const dvec2 screen = glm::abs(dvec2(local) / (-local.z * half) + pose.lens.shift);
        const bool isInFrame = local.z < 0 && -local.z <= pose.lens.farPlane && screen.x <= 1 && screen.y <= 1;
        if (isInFrame && !context.scene.sweep(pose.position, point, 0, Probe::Purpose::Whisker).hit) {
            seen += 1.0 / shares.size();
        }
    }
    const double size =
        standing / (2 * half.y * std::max(glm::distance(pose.position, subject.above(height / 2)), 0.01));
    constexpr double sizeShare = 0.3;
    return seen * (1 - sizeShare + sizeShare * std::min(size / bestSize, bestSize / size));
}

} // namespace sightline::core
