#include "model/audit/rules/rules.h"
#include "model/scene/markup.h"
#include "model/scene/projector.h"

namespace sightline::model {
namespace {

/// Nothing while the head, chest, hips or a shoulder can be seen.
std::optional<Cause> whyHidden(const Glimpse& now) {
    const Projector lens{viewpointOf(now.frame), {now.frame.aspect, 1}};
    const dvec3 aside = lens.view.rotation * unitX * (now.session.character().body.radius * 0.7);
    Cause cause = Cause::OutOfFrame;
    for (const dvec3& point :
         {now.onBody(0.93), now.onBody(0.75), now.onBody(0.5), now.onBody(0.8) + aside, now.onBody(0.8) - aside}) {
        const std::optional<dvec2> pixel = lens.toPixel(point);
        if (!pixel || *pixel != glm::clamp(*pixel, dvec2(0), lens.size)) {
            continue;
        }
        if (now.eyes.sees(lens.view.position, point)) {
            return std::nullopt;
        }
        cause = Cause::BehindGeometry;
    }
    return cause;
}

} // namespace

Verdict HiddenRule::judge(const Glimpse& now) {
    constexpr double longest = 0.5;
    constexpr double atTheHead = 1;
    const bool isCutscene =
        now.shot != nullptr && (now.shot->kind == core::ShotKind::External || !now.shot->mount.lookAtAnchor.empty());
    // A player who looks at the sky, or out of the subject's eyes, does not expect to see it.
    const bool looksAway = now.frame.perspective == Perspective::First || now.frame.state == CameraState::LookUp ||
                           now.frame.cover > 0 || isCutscene;
    const bool isCramped = !now.isPlaced() && glm::distance(toGlm(now.frame.position), now.onBody(0.83)) < atTheHead;
    const std::optional<Cause> cause = looksAway || isCramped ? std::nullopt : whyHidden(now);
    // A shot is not blamed for the blend that leads to it.
    const bool blends = now.frame.from != nullptr;
    const bool carriesOn = !now.changesShot() && blends == blending_;
    blending_ = blends;
    seconds_ = cause && carriesOn ? seconds_ + stepSeconds : 0;
    if (seconds_ <= longest + stepSeconds / 2) {
        return std::nullopt;
    }
    return Sighting{blends ? Fault{Cause::LostInBlend, now.frame.showing, now.frame.from}
                           : Fault{*cause, now.frame.showing},
                    seconds_};
}

} // namespace sightline::model
