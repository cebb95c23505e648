#pragma once

#include "model/base/geometry.h"

namespace sightline::model {

/// A move, a turn and an even scaling, which takes `from` to `to`.
struct Carriage {
    dvec3 from{0};
    dvec3 to{0};
    dquat turn = noRotation;
    double scale = 1;

    /// Like `tidy`, but what shrinks keeps its detail for when it grows again.
    template <class T>
    T rounded(const T& value) const {
        const double steps = 1000 * std::pow(10, std::ceil(-std::log10(std::min(scale, 1.0))));
        return glm::round(value * steps) / steps + 0.0;
    }

    dvec3 point(const dvec3& place) const {
        return glm::clamp(rounded(to + turn * (place - from) * scale), -core::worldLimit, core::worldLimit);
    }

    dvec3 offset(const dvec3& way) const {
        return rounded(turn * way * scale);
    }

    dquat rotation(const dquat& own) const {
        return tidy(turn) == noRotation ? own : tidy(turn * own);
    }

    /// It stays within its field's limits.
    template <class T>
    T length(const T& metres, const core::Field& field) const {
        return scale == 1 ? metres : glm::clamp(rounded(metres * scale), field.min, field.max);
    }
};

} // namespace sightline::model
