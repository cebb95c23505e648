#include "model/audit/looker.h"

namespace sightline::model {

/// The standard distributions differ between libraries, and a seed must mean the same everywhere.
double Looker::random(double least, double most) {
    return least + (most - least) * std::ldexp(static_cast<double>(random_() >> 11U), -53);
}

void Looker::look(PlayerInput& input, double time, double dt) {
    constexpr double flickSeconds = 0.13;
    constexpr dvec2 flickCounts(800, 250);
    // A player who is put down again starts a new clock.
    if (time >= whimEnds_ || time < whimBegan_) {
        whimBegan_ = time;
        whimEnds_ = time + random(0.4, 1.4);
        whim_.x = random(-1, 1);
        whim_.y = random(-0.5, 0.5);
    }
    if (look_ == Walk::Look::Swinging) {
        input.stick = whim_;
    } else if (look_ == Walk::Look::Flicking && time - whimBegan_ < flickSeconds) {
        input.mouse = whim_ * flickCounts * (dt / flickSeconds);
    }
    input.buttons.target = look_ == Walk::Look::LockedOn;
}

} // namespace sightline::model
