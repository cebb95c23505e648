#pragma once

#include "shots/orbit/framing.h"

namespace sightline::core {

/// How an orbit's pivot trails the subject, and its aim leads it. Vectors are local, and measured from the anchor: the
/// point on the subject where the pivot would be with no lag.
class Follower {
public:
    /// Moves the pivot after the subject, and returns how far the pivot went.
    dvec3 chase(const OrbitSettings& settings, bool holdHeight, const Context& context);

    /// Eases the lead and the shoulder offset toward what there is room for.
    void feel(const FollowSettings& settings, const Framing& framing, const dvec3& anchor, double armShare,
              const Context& context);

    dvec3 pivot() const {
        return lag_ + unitY * heldHeight_;
    }

    /// From the pivot to the aim point.
    dvec3 lead(const FollowSettings& settings, const Framing& framing) const;

    double shoulder() const {
        return shoulder_;
    }

private:
    dvec3 freeLead(const FollowSettings& settings, const Framing& framing) const;

    dvec3 lag_{0};
    double heldHeight_ = 0;
    Spring<double> heightSpring_;
    dvec3 velocity_{0};
    Spring<dvec3> velocitySpring_;
    Poll whiskerPoll_;
    double leadRoom_ = 1;
    double leadShare_ = 1;
    Spring<double> leadSpring_;
    double shoulder_ = 0;
    Spring<double> shoulderSpring_;
};

} // namespace sightline::core
