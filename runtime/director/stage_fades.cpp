#include "director/stage.h"
#include "rig/curves.h"

namespace sightline::core {

/// Walking in or out at a fade zone's side changes nothing in the picture, so it needs no blend.
bool Stage::crossFadeEdge(const Pick& pick, const Context& context) {
    const double stride = glm::length(context.subject.travel) + 0.05;
    if (cover_.rule != nullptr || live_.index() == none) {
        return false;
    }
    if (!fade_.isActive() && pick.fading.under == live_.index() && pick.fading.depth <= stride) {
        LiveShot incoming = begin(pick.shot, context);
        incoming.update(context);
        carry(context);
        fade_.begin(live_, incoming.pose(), context);
        live_ = incoming;
    } else if (fade_.index() == pick.shot && fadeDepth_ <= stride) {
        carry(context);
        live_ = fade_.under();
        fade_.handOver(live_);
        fade_.end();
    } else {
        return false;
    }
    pick_ = pick.shot;
    return true;
}

/// With `mayJump`, a cut or a blend is already seeing to this update's change.
void Stage::advanceFade(const Fading& fading, bool mayJump, const Context& context, EventLog* events) {
    constexpr double nearlyAll = 0.7;
    fadeDepth_ = fading.depth;
    const Index underBefore = fade_.isActive() ? fade_.index() : pick_;
    const bool swaps = fading.under != fade_.index();
    const bool wasFaded = fade_.isActive() && fade_.weight() < nearlyAll;
    if (swaps && fade_.isActive()) {
        view_ = fade_.under().handOn(view_, context.subject);
        from_ = blending_ ? from_ : fade_.index();
        fade_.handOver(live_);
        fade_.end();
    }
    if (swaps && fading.under != none) {
        fade_.begin(begin(fading.under, context), live_.pose(), context);
    }
    if (fade_.isActive() && fade_.mix(live_.pose(), fading.weight, context) && events != nullptr) {
        cut_ = true;
        blending_ = false;
        events->add({Event::Kind::BlendBlocked, context.rig.shotNames[pick_]});
    }
    if (swaps && !mayJump && (wasFaded || fading.weight < nearlyAll)) {
        const CompiledRig& rig = context.rig;
        rule_ = &findBlendRule(rig.settings.blends, rig.shotNames[underBefore],
                               rig.shotNames[fade_.isActive() ? fade_.index() : pick_]);
        const bool blends =
            rule_->style != BlendStyle::Cut && rule_->style != BlendStyle::Covered && rule_->seconds > 0;
        fromControlYaw_ = controlYaw();
        blending_ = blends && blend_.startFrozen(shown_, motion_, livePose(), *rule_, rule_->seconds, context);
        cut_ = !blending_;
    }
}

} // namespace sightline::core
