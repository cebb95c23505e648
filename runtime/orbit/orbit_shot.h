#pragma once

#include "collision/arm.h"
#include "orbit/confined_arm.h"
#include "orbit/follower.h"
#include "orbit/keeper.h"
#include "orbit/pitch_hinge.h"
#include "orbit/states.h"
#include "orbit/yaw_hinge.h"
#include "orbit/zoom_slide.h"
#include "shots/composer.h"
#include "shots/group.h"
#include "shots/runner.h"

namespace sightline::core {

/// Two hinges and a zoom. It is laid out as if in open space, and collision then scales the whole of it toward the
/// subject, so that a wall turns the view only to keep the subject in the picture.
class OrbitShot final : public ShotRunner {
public:
    /// It takes over what is under way in the orbit before it, if any: lag, lead, zoom, swings and states.
    OrbitShot(const OrbitSettings& settings, const View& view, const OrbitShot* previous);

    void update(Index index, const Context& context, Pose& pose, ShotReport& report) override;

    bool holdAt(const dvec3& camera) override {
        arm_.holdAt(camera);
        return true;
    }

    View view(const View& /*handed*/) const override {
        return {yaw_.yaw(), pitch_.pitch() - ownPitch_, zoom_.offset()};
    }

    std::span<const Target> nearTargets() const override {
        return states_.targeting().nearTargets();
    }

private:
    double findFloor(const Shot& shot, double lookPitch, const Context& context) const;
    Framing frame(Index index, const Span& span, double floor, const Context& context);
    void place(Index index, Framing framing, const Context& context, Pose& pose, ShotReport& report);
    void holdAim(double shoulderBefore, const dvec3& anchor, Framing& framing, const Context& context);
    dvec3 reach(ArmWish wish, const dvec3& shoulder, const Context& context);
    ViewAngles aim(const Framing& framing, const dvec3& arm, const dvec3& pivot, const dvec3& lead);
    ArmWish wishFor(const Shot& shot, const Framing& framing, const Context& context);
    double mostTilt(const Context& context) const;
    void fitGroup(Index index, const Context& context, Framing& framing);
    dvec3 compose(const Framing& framing, const dvec3& anchor, const Context& context);

    YawHinge yaw_;
    PitchHinge pitch_;
    ZoomSlide zoom_;
    Follower follower_;
    OrbitStates states_;
    Arm arm_;
    Keeper keeper_;
    Group group_;
    Composer composer_;
    ConfinedArm confined_;
    double ownPitch_;
    bool carriesOn_ = false;

    Framing last_;
    Lens lens_;
    dvec3 camera_{0}; ///< Local, from the feet, as the last update left it.
    dvec3 pivot_{0};  ///< Likewise.
    dvec3 cameraInWorld_{0};
    double aimPitch_ = 0; ///< The view's pitch before any tilt.
    double anchorDrop_ = 0;
};

} // namespace sightline::core
