#include "model/audit/rules/arm.h"

namespace sightline::model {
namespace {

/// Whether what stops the arm goes on for a good way to one side, as a post does not.
bool isBackedIntoWall(const Glimpse& now) {
    const dvec3 chin = now.onBody(0.83);
    const dvec3 arm = toGlm(now.frame.position) - chin;
    const std::optional<dvec3> touched = now.eyes.firstTouch(chin, chin + arm * 2.0, 0.25 * now.scale());
    constexpr int ways = 12;
    int walled = 0;
    for (int way = 0; touched && way < ways; ++way) {
        const dvec3 aside = core::rotationBetween(unitY, now.subject.up) * core::headingOf(360.0 * way / ways);
        walled += now.eyes.touches(*touched + aside * (1.6 * now.scale()), 0.45 * now.scale()) ? 1 : 0;
    }
    return walled >= 2;
}

} // namespace

std::optional<double> freeArmOf(const Glimpse& now) {
    const bool isFree = now.orbits() && !now.frame.cut && !now.changesShot() && now.input.zoom == 0;
    return isFree ? std::optional(now.steadyArmLength()) : std::nullopt;
}

bool isThrownOnPurpose(const Glimpse& now) {
    const bool isPressedDown = glm::dot(toGlm(now.frame.position) - now.onBody(0.6), now.subject.up) < 0;
    const bool isTurned = toGlm(now.input.mouse) != dvec2(0) || glm::length(toGlm(now.input.stick)) > 0.3;
    return now.isSimulated && (isTurned || isPressedDown);
}

bool isForcedOnPurpose(const Glimpse& now) {
    return now.isSimulated && !now.isLeftAlone && now.frame.obstructed && isBackedIntoWall(now);
}

} // namespace sightline::model
