#include "math/angles.h"
#include "model/audit/fixes.h"
#include "model/scene/placement.h"

namespace sightline::model {
namespace {

const Cause tightPlaceCause{
    .rule = crampedRule,
    .name = "tight_place",
    .title = "No room for the camera",
    .message = "There is so little room here that “{0}” is held right at the player.",
    .advice = "Give the place a zone with a first-person or fixed shot, or a clear volume.",
    .fixes = calmOrbit,
};

const Cause lockedViewCause{
    .rule = crampedRule,
    .name = "locked_view",
    .title = "View is locked against a wall",
    .message = "The heading of “{0}” backs it into a wall here, right at the player.",
    .advice = "Change its heading or yaw range, or put a clear volume over the wall.",
};

const Cause shortShotCause{
    .rule = crampedRule,
    .name = "short_shot",
    .title = "Shot is too close",
    .message = "The shot “{0}” keeps the camera right at the player.",
    .advice = "Lengthen its distance, or use a first-person shot.",
    .hasOnePlace = true,
};

/// Any wall cramps a camera that is backed into it. A place is tight only if most ways round have no room.
bool isTight(const Glimpse& now) {
    constexpr int ways = 24;
    const double roomy = 2 * now.scale();
    const dquat level = levelAt(now.project, now.subject.feet);
    int open = 0;
    for (int way = 0; way < ways; ++way) {
        const Ray ray{now.onBody(0.83), level * core::headingOf(360.0 * (way + 0.5) / ways)};
        open += now.eyes.room(ray, roomy) == roomy ? 1 : 0;
    }
    return open <= ways / 5;
}

class CrampedWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        constexpr double longest = 0.5;
        const double nearest = now.scale();
        const double distance = now.armLength();
        seconds_ = now.orbits() && distance < nearest ? seconds_ + now.dt : 0;
        if (seconds_ < longest) {
            return std::nullopt;
        }
        seconds_ = 0;
        const bool wantsIt =
            now.shot != nullptr && now.shot->orbit.distance < Build::ofHeight(now.project.rig.subject.height).scale();
        if (!wantsIt && now.shot != nullptr && now.shot->orbit.heading && now.shot->orbit.yawRange < 90) {
            return Sighting{{&lockedViewCause, now.frame.showing}, nearest - distance};
        }
        if (!wantsIt && !isTight(now)) {
            return std::nullopt;
        }
        return Sighting{{wantsIt ? &shortShotCause : &tightPlaceCause, now.frame.showing}, nearest - distance};
    }

private:
    double seconds_ = 0;
};

} // namespace

const Rule crampedRule{
    .name = "cramped",
    .causes = {&tightPlaceCause, &lockedViewCause, &shortShotCause},
    .watch = watchWith<CrampedWatcher>,
};

} // namespace sightline::model
