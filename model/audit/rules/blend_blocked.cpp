#include "model/audit/fixes.h"

namespace sightline::model {
namespace {

const Cause blendBlockedCause{
    .rule = blendBlockedRule,
    .name = "blend_blocked",
    .title = "Blend becomes a cut",
    .message = "The blend from “{1}” to “{0}” finds no way round the level, and cuts by {2:.1f} m.",
    .advice = "Move the zone's edge to where both cameras can see, or make the change a cut on purpose.",
    .isOfBlend = true,
    .fixes = makeItACut,
};

class BlendBlockedWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        if (now.changesShot()) {
            left_ = now.before.showing;
        }
        const std::span<const Event> events = now.director.events();
        if (std::ranges::find(events, Event::Kind::BlendBlocked, &Event::kind) == events.end()) {
            return std::nullopt;
        }
        const double jump = glm::distance(toGlm(now.frame.position), toGlm(now.before.position));
        return Sighting{{&blendBlockedCause, now.frame.showing, left_}, jump};
    }

private:
    std::string left_;
};

} // namespace

const Rule blendBlockedRule{
    .name = "blend_blocked",
    .causes = {&blendBlockedCause},
    .watch = watchWith<BlendBlockedWatcher>,
};

} // namespace sightline::model
