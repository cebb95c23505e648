#include "shots/orbit/zoom_slide.h"

#include "rig/curves.h"

namespace sightline::core {

void ZoomSlide::update(const OrbitSettings& settings, bool grounded, Arm& arm, const Context& context) {
    // A shot's own distance is always allowed, even beyond its zoom limits.
    const double least = std::min(settings.zoom.min - settings.distance, 0.0);
    const double most = std::max(settings.zoom.max - settings.distance, 0.0);
    const double change = context.dt > 0 && !grounded ? -context.input.zoom * settings.zoom.step : 0;
    const double shortened = (settings.distance + shown_) * arm.share() - settings.distance;
    if (!arm.obstructed()) {
        wanted_ += change;
    } else if (change < 0 && shortened >= least) {
        arm.accept();
        shown_ = shortened;
        wanted_ = shortened + change;
        spring_ = {};
    }
    wanted_ = std::clamp(wanted_, least, most);
    shown_ = spring_.step(shown_, wanted_, context.settling ? 0 : settings.zoom.seconds, context.dt);
}

double ZoomSlide::distance(const OrbitSettings& settings, const Span& span, double pitch) const {
    const double round = std::max(settings.distance + shown_, 0.05);
    const RingSettings& rings = settings.rings;
    const double half = (highestPitch(span) - lowestPitch(span)) / 2;
    if (!rings.enabled) {
        return round;
    }
    // The parabola through the three rings.
    const double t = half > 0 ? std::clamp((pitch - middlePitch(span)) / half, -1.0, 1.0) : 0;
    const double slope = (rings.high - rings.low) / 2;
    const double bend = (rings.high + rings.low) / 2 - rings.middle;
    const double smallest = std::min({rings.low, rings.middle, rings.high});
    return round * std::max(rings.middle + slope * t + bend * t * t, smallest * 0.9);
}

} // namespace sightline::core
