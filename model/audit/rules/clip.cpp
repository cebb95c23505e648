#include "model/audit/rules/rules.h"
#include "model/scene/markup.h"

namespace sightline::model {

Verdict ClipRule::judge(const Glimpse& now) {
    if (now.frame.cover == 1 || !now.eyes.isClipped(viewpointOf(now.frame), now.frame.aspect)) {
        return std::nullopt;
    }
    return Sighting{{now.isPlaced() ? Cause::PlacedClip : Cause::MovingClip, now.frame.shot}, 1};
}

} // namespace sightline::model
