#pragma once

#include "shots/orbit/framing.h"

namespace sightline::core {

/// An orbit's yaw. It has one owner at a time: look input, then a state, then the leash, then the travel swing.
class YawHinge {
public:
    struct Wishes {
        ViewAngles look;
        std::optional<Swing> state;
        dvec3 pivotTravel{0};
        double radius = 0; ///< The arm's level length.
    };

    explicit YawHinge(double yaw) : yaw_(wrapDegrees(yaw)) {}

    void update(const OrbitSettings& settings, const Wishes& wishes, const Context& context);

    double yaw() const {
        return yaw_;
    }

    /// What the leash multiplies the arm's level length by.
    double stretch() const {
        return stretch_;
    }

    /// Whether a state or `center` owns the yaw.
    bool swinging() const {
        return swinging_;
    }

private:
    void center(const OrbitSettings& settings, const Context& context);
    double leash(const LeashSettings& settings, const Wishes& wishes, const Subject& subject);
    void travel(const OrbitSettings& settings, const Context& context);
    void coast(double dt);

    double yaw_;
    Spring<double> spring_;
    double stretch_ = 1;
    Spring<double> relaxing_;
    double sinceLook_ = 1e6;
    bool swinging_ = false;
    bool centerHeld_ = false;
    std::optional<double> centering_; ///< The share of the centring swing that has passed.
};

} // namespace sightline::core
