#pragma once

#include "orbit/states/lock.h"

namespace sightline::core {

class Targeting : public StateBase {
public:
    void sense(const OrbitFacts& facts, const Context& context);
    void adjust(const Shot& shot, double aspect, Framing& framing) const;
    Swing swing(const TargetingSettings& settings, const Subject& subject) const;

    std::optional<std::int64_t> locked() const {
        return lock_.id();
    }

    bool takesLook() const {
        return lock_.takesLook();
    }

    /// Nearest first.
    std::span<const Target> nearTargets() const {
        return near_.items();
    }

private:
    void listNear(double range, const Context& context);
    void takeSide(const dvec3& toTarget, double yaw);

    ShortList<Target, 32> near_;
    Lock lock_;
    double side_ = 1;
    double yawToTarget_ = 0;
    dvec3 toTarget_{0}; ///< Local, from the pivot. It eases, so that a change of target does not jerk the view.
    Spring<dvec3> aiming_;
    double size_ = 0;
    Spring<double> sizing_;
};

} // namespace sightline::core
