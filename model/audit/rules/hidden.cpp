#include "model/audit/rules/hidden_fixes.h"
#include "model/project/objects.h"
#include "model/scene/markup.h"
#include "model/scene/projector.h"

namespace sightline::model {
namespace {

void refineLoss(Finding& finding, const Project& project) {
    const Fault& fault = finding.fault();
    const core::Shot* shot = findNamed(project.rig.shots, fault.culprit);
    if ((shot == nullptr || !isPlaced(*shot)) && fault.cause->fixes != seeFarther) {
        finding.advice =
            "Check the shot's lag, lead and shoulder offset, or give this ground a zone with another shot.";
    } else if (shot != nullptr && editingOf(*shot).canTrack && shot->fixed.track &&
               fault.cause->fixes == frameSubject) {
        finding.advice = "It tracks the player already, so widen its lens, or lessen its lag.";
    }
    finding.severity = fault.cue.empty() ? Problem::Severity::Error : Problem::Severity::Warning;
}

const Cause behindGeometryCause{
    .rule = hiddenRule,
    .name = "behind_geometry",
    .title = "Player out of sight",
    .message = "The level hides the player from “{0}”, for as long as {2:.1f} s.",
    .advice = "Move the camera, or give this ground a zone with another shot.",
    .refine = refineLoss,
    .fixes = seeRoundLevel,
};

const Cause outOfFrameCause{
    .rule = hiddenRule,
    .name = "out_of_frame",
    .title = "Player out of frame",
    .message = "The player is outside the picture of “{0}”, for as long as {2:.1f} s.",
    .advice = "Have the camera track the player, widen its lens, or shrink its zone.",
    .refine = refineLoss,
    .fixes = frameSubject,
};

const Cause pastFarPlaneCause{
    .rule = hiddenRule,
    .name = "past_far_plane",
    .title = "Player too far to draw",
    .message = "The player is beyond the far plane of “{0}”, for as long as {2:.1f} s.",
    .advice = "Move its far plane out.",
    .hasOnePlace = true,
    .refine = refineLoss,
    .fixes = seeFarther,
};

const Cause lostInBlendCause{
    .rule = hiddenRule,
    .name = "lost_in_blend",
    .title = "Blend loses the player",
    .message = "The blend from “{1}” to “{0}” hides the player, for as long as {2:.1f} s.",
    .advice = "Shorten the blend, make it a cut, or mend the shot that it leaves.",
    .hasOnePlace = true,
    .isOfBlend = true,
    .fixes = makeItACut,
};

const Cause coveredTooLongCause{
    .rule = hiddenRule,
    .name = "covered_too_long",
    .title = "Cover hides the game",
    .message = "The cover from “{1}” to “{0}” hides over half of the picture for as long as {2:.1f} s.",
    .advice = "Shorten that blend.",
    .hasOnePlace = true,
    .isOfBlend = true,
    .fixes = makeItACut,
};

/// Null while the head, chest, hips or a shoulder can be seen.
const Cause* whyHidden(const Glimpse& now) {
    const Projector lens{viewpointOf(now.frame), {now.frame.aspect, 1}};
    const dvec3 aside = lens.view.rotation * unitX * (now.build.radius * 0.7);
    const Cause* cause = &outOfFrameCause;
    for (const dvec3& point :
         {now.onBody(0.93), now.onBody(0.75), now.onBody(0.5), now.onBody(0.8) + aside, now.onBody(0.8) - aside}) {
        const std::optional<dvec2> pixel = lens.toPixel(point);
        if (!pixel || *pixel != glm::clamp(*pixel, dvec2(0), lens.size)) {
            continue;
        }
        if (glm::dot(point - toGlm(now.frame.position), lens.view.rotation * -unitZ) > now.frame.farPlane) {
            cause = &pastFarPlaneCause;
            continue;
        }
        if (now.seesThrough() || now.eyes.sees(lens.eyeFor(point), point)) {
            return nullptr;
        }
        cause = &behindGeometryCause;
    }
    return cause;
}

/// Or is on its way back from one.
bool showsWaitingCamera(const Glimpse& now) {
    const auto& cameras = now.project.rig.waiting.cameras;
    return (now.shot == nullptr && findNamed(cameras, now.frame.showing) != nullptr) ||
           (now.frame.from != nullptr && findNamed(cameras, now.frame.from) != nullptr);
}

class HiddenWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        constexpr double longestCover = 2;
        covered_ = now.frame.cover > 0.5 ? covered_ + now.dt : 0;
        if (covered_ > longestCover && now.frame.from != nullptr) {
            return Sighting{{&coveredTooLongCause, now.frame.showing, now.frame.from}, covered_};
        }
        return judgeSight(now);
    }

    bool isSuspicious() const override {
        return seconds_ > 0 && seconds_ <= longest;
    }

private:
    Verdict judgeSight(const Glimpse& now) {
        const bool isCutscene = now.shot != nullptr && (editingOf(*now.shot).mayLoseSubject(*now.shot) ||
                                                        !now.shot->mount.lookAtAnchor.empty());
        // A player who looks at the sky, or out of the subject's eyes, does not expect to see it.
        const bool looksAway = now.frame.perspective == Perspective::First || now.frame.state == CameraState::LookUp ||
                               now.frame.cover > 0 || isCutscene || showsWaitingCamera(now);
        const bool isCramped = !now.isPlaced() && now.armLength() < now.scale();
        const Cause* cause = looksAway || isCramped ? nullptr : whyHidden(now);
        // A shot is not blamed for the blend that leads to it.
        const bool blends = now.frame.from != nullptr;
        const bool carriesOn = !now.changesShot() && blends == blending_;
        blending_ = blends;
        seconds_ = cause != nullptr && carriesOn ? seconds_ + now.dt : 0;
        if (seconds_ <= longest + now.dt / 2) {
            return std::nullopt;
        }
        return Sighting{blends ? Fault{&lostInBlendCause, now.frame.showing, now.frame.from}
                               : Fault{cause, now.frame.showing},
                        seconds_};
    }

    static constexpr double longest = 0.5;

    double seconds_ = 0;
    double covered_ = 0;
    bool blending_ = false;
};

} // namespace

const Rule hiddenRule{
    .name = "hidden",
    .causes = {&behindGeometryCause, &outOfFrameCause, &pastFarPlaneCause, &lostInBlendCause, &coveredTooLongCause},
    .watch = watchWith<HiddenWatcher>,
};

} // namespace sightline::model
