#include "math/angles.h"
#include "model/audit/rules/rules.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

/// Any wall cramps a camera that is backed into it. A place is tight only if most ways round have no room.
bool isTight(const Glimpse& now) {
    constexpr int ways = 24;
    constexpr double roomy = 2;
    const dquat level = levelAt(now.project, now.subject.feet);
    int open = 0;
    for (int way = 0; way < ways; ++way) {
        const Ray ray{now.onBody(0.83), level * core::headingOf(360.0 * (way + 0.5) / ways)};
        open += now.eyes.room(ray, roomy) == roomy ? 1 : 0;
    }
    return open <= ways / 5;
}

} // namespace

Verdict CrampedRule::judge(const Glimpse& now) {
    constexpr double nearest = 1;
    constexpr double longest = 0.5;
    const double distance = glm::distance(toGlm(now.frame.position), now.onBody(0.83));
    const bool orbits =
        now.frame.span != nullptr && now.frame.from == nullptr && now.frame.state != CameraState::LookUp;
    seconds_ = orbits && distance < nearest ? seconds_ + stepSeconds : 0;
    if (seconds_ < longest) {
        return std::nullopt;
    }
    seconds_ = 0;
    const bool wantsIt = now.shot != nullptr && now.shot->orbit.distance < nearest;
    if (!wantsIt && now.shot != nullptr && now.shot->orbit.heading && now.shot->orbit.yawRange < 90) {
        return Sighting{{Cause::LockedView, now.frame.showing}, nearest - distance};
    }
    if (!wantsIt && !isTight(now)) {
        return std::nullopt;
    }
    return Sighting{{wantsIt ? Cause::ShortShot : Cause::TightPlace, now.frame.showing}, nearest - distance};
}

} // namespace sightline::model
