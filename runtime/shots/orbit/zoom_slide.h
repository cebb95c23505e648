#pragma once

#include "collision/arm.h"
#include "shots/orbit/framing.h"

namespace sightline::core {

/// The distance that the player wants, as an offset from the shot's own.
class ZoomSlide {
public:
    explicit ZoomSlide(double offset) : wanted_(offset), shown_(offset) {}

    void update(const OrbitSettings& settings, bool grounded, Arm& arm, const Context& context);

    /// The distance for this update, shaped by the rings.
    double distance(const OrbitSettings& settings, const Span& span, double pitch) const;

    double offset() const {
        return wanted_;
    }

private:
    double wanted_;
    double shown_;
    Spring<double> spring_;
};

} // namespace sightline::core
