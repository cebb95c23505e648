#include "model/scene/figure.h"

#include "model/level/shapes.h"
#include "model/scene/colors.h"
#include "rig/compiled_rig.h"

namespace sightline::model {
namespace {

const Color coat{0.95F, 0.52F, 0.18F, 1};
const Color cloth{0.2F, 0.27F, 0.38F, 1};
const Color skin{0.93F, 0.9F, 0.85F, 1};

/// A place on the skeleton, and the way that the bone from it is turned.
struct Joint {
    dvec3 position;
    dquat rotation;

    /// The joint at `offset` along this bone, swung forward by `degrees`.
    Joint next(const dvec3& offset, double degrees = 0) const {
        return {position + rotation * offset, rotation * glm::angleAxis(glm::radians(degrees), unitX)};
    }
};

class Sculptor {
public:
    explicit Sculptor(double fade) : opacity_(static_cast<float>(1 - fade)) {}

    void add(BlockShape shape, const Joint& center, const dvec3& size, const Color& color) {
        for (const Triangle& face : solidOf(Block{0, {}, shape, center.position, center.rotation, size, {}}).faces) {
            drawing.solid.push_back({face, withOpacity(color, opacity_)});
        }
    }

    /// A bone that hangs from its joint.
    void addBone(const Joint& joint, double length, double thickness, const Color& color) {
        add(BlockShape::Box, joint.next(-unitY * (length / 2)), {thickness, length + thickness / 3, thickness}, color);
    }

    Drawing drawing;

private:
    float opacity_;
};

} // namespace

Drawing figureDrawing(const Character::Pose& pose, double fade, bool hideHead) {
    const bool airborne = pose.state == SubjectState::Jump || pose.state == SubjectState::Fall;
    const double effort = airborne ? 0 : std::min(glm::length(core::flatten(pose.velocity, pose.up)) / 6, 1.0);
    const double phase = pose.stride * 2.2;
    const Joint root{pose.feet, core::lookRotation(pose.forward, pose.up)};
    const Joint hips = root.next(unitY * (0.93 - 0.05 * effort * std::abs(std::sin(phase))));
    const Joint spine = hips.next(dvec3(0), -10 * effort);

    Sculptor sculptor(fade);
    sculptor.add(BlockShape::Box, hips, {0.33, 0.16, 0.2}, cloth);
    sculptor.add(BlockShape::Box, spine.next(unitY * 0.32), {0.38, 0.5, 0.22}, coat);
    if (!hideHead) {
        sculptor.add(BlockShape::Sphere, spine.next(unitY * 0.73), {0.23, 0.28, 0.25}, skin);
        sculptor.add(BlockShape::Box, spine.next({0, 0.75, -0.1}), {0.17, 0.06, 0.07}, cloth);
    }
    for (const double side : {-1.0, 1.0}) {
        const double swing = std::sin(phase) * side * std::sqrt(effort);
        const double tuck = pose.state == SubjectState::Jump ? 35 + 25 * side : 15 * side;
        const double kneeBend = airborne ? 50 : 70 * effort * (1 + std::cos(phase) * side) / 2;
        const Joint thigh = hips.next({0.09 * side, -0.03, 0}, airborne ? tuck : 42 * swing + 8 * effort);
        const Joint shin = thigh.next(-unitY * 0.43, -kneeBend);
        sculptor.addBone(thigh, 0.43, 0.145, cloth);
        sculptor.addBone(shin, 0.41, 0.115, cloth);
        sculptor.add(BlockShape::Box, shin.next({0, -0.435, -0.05}), {0.12, 0.07, 0.25}, skin);

        const double reach = pose.state == SubjectState::Jump ? -30 : 130;
        const Joint arm = spine.next({0.245 * side, 0.5, 0}, airborne ? reach : -45 * swing);
        const Joint forearm = arm.next(-unitY * 0.29, 10 + 65 * effort);
        sculptor.addBone(arm, 0.29, 0.1, coat);
        sculptor.addBone(forearm, 0.3, 0.08, skin);
    }
    return fade < 1 ? std::move(sculptor.drawing) : Drawing();
}

Character::Pose standingPose(const Spawn& spawn, const core::WorldSettings& world) {
    const dvec3 up = core::upAt(world, spawn.position);
    return {spawn.position, core::directionOr(core::flatten(spawn.forward, up), -unitZ), up};
}

} // namespace sightline::model
