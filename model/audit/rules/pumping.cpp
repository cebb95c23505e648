#include "model/audit/fixes.h"
#include "model/audit/rules/arm.h"

namespace sightline::model {
namespace {

const Cause pumpingCause{
    .rule = pumpingRule,
    .name = "pumping",
    .title = "Camera pumps in and out",
    .message = "The camera of “{0}” goes in, out by {2:.1f} m and in again, within 2 s.",
    .advice = "Put a clear volume over a row of posts or beams, or lengthen the shot's collision hold.",
    .mostPlaces = 3,
    .fixes = calmOrbit,
};

class PumpingWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        constexpr double within = 2;
        const std::optional<double> length = freeArmOf(now);
        if (!length || !extreme_ || isThrownOnPurpose(now)) {
            *this = {};
            extreme_ = length;
            return std::nullopt;
        }
        const double gone = (*length - *extreme_) * (isGoingIn_ ? -1 : 1);
        if (gone > 0) {
            extreme_ = length;
            eye_ = toGlm(now.frame.position);
        }
        if (gone >= -0.5 * now.scale()) {
            return std::nullopt;
        }
        const double turnedAt = *std::exchange(extreme_, length);
        isGoingIn_ = !isGoingIn_;
        if (!isGoingIn_) {
            shortest_ = turnedAt;
            return std::nullopt;
        }
        // The subject also gains on a camera that lags, which nobody notices.
        if (!now.frame.obstructed) {
            return std::nullopt;
        }
        const std::optional<double> before = std::exchange(wentInAt_, now.time);
        if (!before || now.time - *before >= within) {
            return std::nullopt;
        }
        return Sighting{.fault = {&pumpingCause, now.frame.showing}, .amount = turnedAt - shortest_, .eye = eye_};
    }

private:
    std::optional<double> extreme_; ///< The farthest that the arm has gone on its present way.
    bool isGoingIn_ = false;
    std::optional<double> wentInAt_;
    double shortest_ = 0;
    dvec3 eye_{0};
};

} // namespace

const Rule pumpingRule{
    .name = "pumping",
    .causes = {&pumpingCause},
    .watch = watchWith<PumpingWatcher>,
};

} // namespace sightline::model
