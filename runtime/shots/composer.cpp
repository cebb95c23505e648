#include "shots/composer.h"

#include "math/easing.h"

namespace sightline::core {

dvec2 Composer::update(const FramingSettings& settings, const dvec3& point, const dquat& view, double depth,
                       const Lens& lens, const Context& context) {
    const dvec2 half = dvec2(context.input.aspect, 1) * tanDegrees(lens.fov / 2);
    const dvec2 metresPerUnit = half * std::max(depth, 0.01);
    const auto onScreen = [&](const dvec3& offset) { return dvec2(glm::conjugate(view) * offset) / metresPerUnit; };
    const dvec2 move = context.settling ? dvec2(0) : onScreen(point - point_.value_or(point));
    point_ = point;

    // Half of the move comes before the catching up and half after, so that the frame rate hardly counts.
    const dvec2 soft = glm::max(settings.softZone, settings.deadZone);
    dvec2 stray = onScreen(stray_) + move / 2.0;
    const dvec2 dead = glm::clamp(stray, -settings.deadZone, settings.deadZone);
    const bool isRigid = settings.seconds == 0;
    stray = between(stray, dead, isRigid ? 1 : decayShare(3 / settings.seconds, context.dt)) + move / 2.0;
    stray = isRigid ? glm::clamp(stray, -settings.deadZone, settings.deadZone) : glm::clamp(stray, -soft, soft);
    stray_ = view * dvec3(stray * metresPerUnit, 0);
    return (settings.screen + stray - lens.shift) * half;
}

} // namespace sightline::core
