#include "model/audit/fixes.h"
#include "model/audit/rules/arm.h"

#include <deque>

namespace sightline::model {
namespace {

const Cause rushCause{
    .rule = rushRule,
    .name = "rush",
    .title = "Camera rushes in",
    .message = "The camera of “{0}” rushes in by {2:.1f} m within a tenth of a second.",
    .advice =
        "Put a clear volume over small clutter, a blocking volume round a sharp corner, or use a shorter shot here.",
    .mostPlaces = 3,
    .fixes = calmOrbit,
};

/// A pop that is spread over a few frames.
class RushWatcher final : public Watcher {
public:
    Verdict judge(const Glimpse& now) override {
        constexpr double within = 0.1;
        const std::optional<double> length = freeArmOf(now);
        if (!length) {
            recent_.clear();
            return std::nullopt;
        }
        recent_.push_back({now.time, *length, toGlm(now.frame.position)});
        while (recent_.size() > 2 && now.time - recent_.front().time > within + 1e-6) {
            recent_.pop_front();
        }
        const double lost = recent_.front().length - *length;
        if (lost <= now.scale() || !now.frame.obstructed || isForcedOnPurpose(now)) {
            return std::nullopt;
        }
        return Sighting{.fault = {&rushCause, now.frame.showing}, .amount = lost, .eye = recent_.front().eye};
    }

private:
    struct Moment {
        double time;
        double length;
        dvec3 eye;
    };

    std::deque<Moment> recent_;
};

} // namespace

const Rule rushRule{
    .name = "rush",
    .causes = {&rushCause},
    .watch = watchWith<RushWatcher>,
};

} // namespace sightline::model
