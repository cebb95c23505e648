#include "shots/context.h"

namespace sightline::core {

ViewAngles lookAmount(const LookSettings& look, const Context& context) {
    if (context.dt == 0) {
        return {};
    }
    const Input& input = context.input;
    const double right = std::clamp(input.stick.x, -1.0, 1.0) * look.yawSpeed * context.dt + input.mouse.x * look.mouse;
    const double up = std::clamp(input.stick.y, -1.0, 1.0) * look.pitchSpeed * context.dt + input.mouse.y * look.mouse;
    const double yawSign = look.invertX != input.player.invertX ? 1 : -1;
    const double pitchSign = look.invertY != input.player.invertY ? 1 : -1;
    return {right * yawSign * input.player.sensitivity, up * pitchSign * input.player.sensitivity};
}

Lens playerLens(const Shot& shot, double fovChange, const Context& context) {
    const double fov = std::clamp(shot.fov + fovChange + context.input.player.fovOffset, 1.0, 170.0);
    return {fov, shot.shift, shot.nearPlane};
}

dvec3 reachFromBody(const dvec3& goal, double radius, const Context& context) {
    dvec3 start = context.subject.core(context.rig.settings.subject);
    context.scene.makeRoom(start, radius);
    return context.scene.sweep(start, goal, radius, Probe::Purpose::Arm).end;
}

} // namespace sightline::core
