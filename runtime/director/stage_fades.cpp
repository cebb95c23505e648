#include "director/stage.h"

#include "rig/curves.h"

#include <utility>

namespace sightline::core {
namespace {

/// The most by which walking, and a zone's own riding, can change a shot's share in this update.
double strideOf(const Pick& pick, const Context& context) {
    constexpr double fastestZone = 20;
    double perMetre = 0;
    for (const Fading& fading : pick.fadings.items()) {
        perMetre += fading.perMetre;
    }
    return (glm::length(context.subject.travel) + fastestZone * context.dt) * perMetre + 1e-6;
}

double shareOfPicture(Ref shot, const Pick& pick) {
    double share = 0;
    double left = 1;
    Ref above = pick.shot;
    for (const Fading& fading : pick.fadings.items()) {
        share += above == shot ? left * fading.weight : 0;
        left *= 1 - fading.weight;
        above = fading.under;
    }
    return share + (above == shot ? left : 0);
}

bool isOverSameShot(const Fading& a, const Fading& b) {
    return a.under == b.under;
}

bool hasAShotTwice(const Pick& pick) {
    const std::span<const Fading> fadings = pick.fadings.items();
    return std::any_of(fadings.begin(), fadings.end(), [&](const Fading& fading) {
        const auto isOverIt = [&](const Fading& other) { return isOverSameShot(fading, other); };
        return fading.under == pick.shot || std::count_if(fadings.begin(), fadings.end(), isOverIt) > 1;
    });
}

bool haveSameShots(const Pick& a, const Pick& b) {
    const std::span<const Fading> ofA = a.fadings.items();
    const std::span<const Fading> ofB = b.fadings.items();
    return a.shot == b.shot && std::equal(ofA.begin(), ofA.end(), ofB.begin(), ofB.end(), isOverSameShot);
}

/// Whether walking explains all that differs between two mixes.
bool isSeamless(const Pick& before, const Pick& after, const Context& context) {
    // Each of the two has its own view, so one cannot take over the other's share.
    if (hasAShotTwice(before) && !haveSameShots(before, after)) {
        return false;
    }
    const double stride = std::max(strideOf(before, context), strideOf(after, context));
    const auto keepsItsShare = [&](Ref shot) {
        return std::abs(shareOfPicture(shot, after) - shareOfPicture(shot, before)) <= stride;
    };
    for (const Pick* pick : {&before, &after}) {
        const std::span<const Fading> fadings = pick->fadings.items();
        if (!keepsItsShare(pick->shot) || !std::all_of(fadings.begin(), fadings.end(), [&](const Fading& fading) {
                return keepsItsShare(fading.under);
            })) {
            return false;
        }
    }
    return true;
}

} // namespace

/// Walking in or out at a fade zone's side changes nothing in the picture, so it needs no blend.
bool Stage::crossFadeEdge(const Pick& pick, const Context& context) {
    if (cover_.rule != nullptr || live_.ref() == nothing || !isSeamless(faded_, pick, context)) {
        return false;
    }
    const std::span<const Fading> fadings = pick.fadings.items();
    if (!fadings.empty() && fadings.front().under == live_.ref()) {
        LiveShot incoming = begin(pick.shot, context);
        incoming.update(context);
        carry(context);
        fade_.push(live_);
        live_ = incoming;
    } else if (fade_.ref() == pick.shot) {
        carry(context);
        fade_.pop(live_);
    } else {
        return false;
    }
    pick_ = pick.shot;
    return true;
}

/// With `mayJump`, a cut or a blend is already seeing to this update's change.
void Stage::advanceFade(const Pick& pick, bool mayJump, const Context& context, EventLog* events) {
    const Pick before = std::exchange(faded_, pick);
    if (!fade_.isActive() && pick.fadings.items().empty()) {
        return;
    }
    const Ref underBefore = fade_.isActive() ? fade_.ref() : pick_;
    const bool seamless = isSeamless(before, pick, context);
    fade_.follow(pick.fadings, live_, seamless && !pick.fadings.items().empty(),
                 [&](Ref shot) { return begin(shot, context); });
    if (fade_.mix(live_.pose(), context) && events != nullptr) {
        cut_ = true;
        blending_ = false;
        events->add({Event::Kind::BlendBlocked, context.sites.shotName(pick_)});
    } else if (!mayJump && !seamless) {
        smoothOver(underBefore, context);
    }
}

/// Something other than walking has changed the mix, such as a flag.
void Stage::smoothOver(Ref underBefore, const Context& context) {
    const Ref now = fade_.isActive() && fade_.ref() != underBefore ? fade_.ref() : pick_;
    rule_ = &context.sites.blendRule(underBefore, now);
    ruleSites_ = {underBefore.site, now.site};
    from_ = underBefore;
    fromControlYaw_ = controlYaw();
    const bool blends = rule_->style != BlendStyle::Cut && rule_->style != BlendStyle::Covered && rule_->seconds > 0;
    blending_ = blends && blend_.startFrozen(shown_, motion_, livePose(), *rule_, rule_->seconds, context);
    cut_ = !blending_;
}

} // namespace sightline::core
