#include "orbit/keeper.h"

namespace sightline::core {
namespace {

constexpr double fastestTurn = 280;

/// The turn for a subject that drifts between two angles off the view's axis. It drifts freely at first, and comes to
/// rest short of the picture's edge.
double turnFor(double from, double to, double half) {
    const double drift = wrapDegrees(to - from);
    const double limit = std::max(0.8 * half - (drift > 0 ? from : -from), 0.05 * half);
    return drift - limit * std::tanh(drift / limit);
}

} // namespace

ViewAngles Keeper::update(const ViewAngles& view, const dvec3& onArm, const dvec3& now, const Lens& lens,
                          const Context& context) {
    const bool isOnArm = lengthSquared(now - onArm) < 1e-12;
    if (isOnArm && turn_.yaw == 0 && turn_.pitch == 0) {
        return view;
    }
    const dquat toView = glm::conjugate(viewRotation(view.yaw, view.pitch));
    const auto anglesTo = [&](const dvec3& direction) {
        const dvec3 seen = toView * direction;
        return ViewAngles{atanDegrees(-seen.x, std::hypot(seen.y, seen.z)), atanDegrees(-seen.y, -seen.z)};
    };
    const ViewAngles from = anglesTo(onArm);
    const ViewAngles to = isOnArm ? from : anglesTo(now);
    const double mostTurn = context.settling ? 180 : fastestTurn * context.realDt();
    // A shifted lens has less room on one side.
    const auto halfToward = [&](double drift, double shift, double aspect) {
        return atanDegrees(tanDegrees(lens.fov / 2) * aspect * std::max(1 + (drift > 0 ? shift : -shift), 0.1), 1);
    };
    const double yaw = turnFor(from.yaw, to.yaw, halfToward(to.yaw - from.yaw, lens.shift.x, context.input.aspect));
    const double pitch = turnFor(from.pitch, to.pitch, halfToward(to.pitch - from.pitch, lens.shift.y, 1));
    turn_.yaw += std::clamp(yaw - turn_.yaw, -mostTurn, mostTurn);
    turn_.pitch += std::clamp(pitch - turn_.pitch, -mostTurn, mostTurn);
    return {view.yaw + turn_.yaw, std::clamp(view.pitch + turn_.pitch, -89.5, 89.5)};
}

} // namespace sightline::core
