#include "model/audit/rules/rules.h"

namespace sightline::model {

Verdict BlendBlockedRule::judge(const Glimpse& now) {
    if (now.changesShot()) {
        left_ = now.before.showing;
    }
    const std::span<const Event> events = now.session.director().events();
    if (std::ranges::find(events, Event::Kind::BlendBlocked, &Event::kind) == events.end()) {
        return std::nullopt;
    }
    const double jump = glm::distance(toGlm(now.frame.position), toGlm(now.before.position));
    return Sighting{{Cause::BlendBlocked, now.frame.showing, left_}, jump};
}

} // namespace sightline::model
