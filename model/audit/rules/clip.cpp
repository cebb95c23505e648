#include "model/audit/rules/rules.h"
#include "model/scene/markup.h"

namespace sightline::model {

Verdict ClipRule::judge(const Glimpse& now) {
    // The frames at the ends of a blend stand where a placed camera does, which is judged in its own right.
    const bool blends = now.frame.from != nullptr && now.frame.coverName == nullptr;
    if ((blends && (now.frame.progress < 0.1 || now.frame.progress > 0.9)) || now.frame.cover == 1 ||
        !now.eyes.isClipped(viewpointOf(now.frame), now.frame.aspect)) {
        return std::nullopt;
    }
    return Sighting{{now.isPlaced() && !blends ? Cause::PlacedClip : Cause::MovingClip, shotOnScreen(now.frame)}, 1};
}

} // namespace sightline::model
