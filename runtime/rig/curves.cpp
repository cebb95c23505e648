#include "rig/curves.h"

#include "math/easing.h"

#include <algorithm>

namespace sightline::core {
namespace {

/// The slope at a point of a custom curve, chosen so that the curve never overshoots its points.
double curveSlope(const Points& curve, std::size_t index) {
    const auto slopeAfter = [&](std::size_t from) {
        const dvec2 step = curve[from + 1] - curve[from];
        return step.y / step.x;
    };
    const double before = slopeAfter(index > 0 ? index - 1 : 0);
    const double after = slopeAfter(std::min(index, curve.size() - 2));
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

double customWeight(const Points& curve, double progress) {
    std::size_t index = 0;
    while (index + 2 < curve.size() && progress > curve[index + 1].x) {
        ++index;
    }
    const dvec2 step = curve[index + 1] - curve[index];
    const double t = (progress - curve[index].x) / step.x;
    const double leaving = curveSlope(curve, index) * t * (1 - t) * (1 - t);
    const double arriving = curveSlope(curve, index + 1) * t * t * (1 - t);
    return curve[index].y + step.y * smoothStep(t) + step.x * (leaving - arriving);
}

} // namespace

double spanSpeed(const Span& span, double pitch) {
    const auto isAbove = [](double angle, const SpanKey& key) { return angle < key.angle; };
    const auto next = std::upper_bound(span.keys.begin(), span.keys.end(), pitch, isAbove);
    if (next == span.keys.begin()) {
        return next->speed;
    }
    const SpanKey& key = *std::prev(next);
    if (next == span.keys.end()) {
        return key.speed;
    }
    const double t = (pitch - key.angle) / (next->angle - key.angle);
    return between(key.speed, next->speed, key.interpolation == Interpolation::Smooth ? smoothStep(t) : t);
}

double movePitch(const Span& span, double pitch, double amount) {
    const double sign = amount > 0 ? 1 : -1;
    const double limit = amount > 0 ? highestPitch(span) : lowestPitch(span);
    double left = std::abs(amount);

    const double unscaled = std::clamp((middlePitch(span) - pitch) * sign, 0.0, left);
    pitch += unscaled * sign;
    left -= unscaled;

    // Short steps make a flick of the mouse end where the same movement over many frames would.
    const double stride = std::max(1.0, left / 256);
    while (left > 0 && (limit - pitch) * sign > 0) {
        const double step = std::min(left, stride) * sign;
        const double halfway = pitch + spanSpeed(span, pitch) * step / 2;
        pitch += spanSpeed(span, halfway) * step;
        pitch = amount > 0 ? std::min(pitch, limit) : std::max(pitch, limit);
        left -= stride;
    }
    return pitch;
}

double blendWeight(const BlendRule& rule, double progress) {
    const double t = std::clamp(progress, 0.0, 1.0);
    const double left = 1 - t;
    switch (rule.style) {
    case BlendStyle::Cut:
        return t > 0 ? 1 : 0;
    case BlendStyle::Covered:
        return t >= 0.5 ? 1 : 0;
    case BlendStyle::Linear:
        return t;
    case BlendStyle::EaseIn:
        return t * t;
    case BlendStyle::EaseOut:
        return 1 - left * left;
    case BlendStyle::EaseInOut:
        return smoothStep(t);
    case BlendStyle::HardIn:
        return t * t * t;
    case BlendStyle::HardOut:
        return 1 - left * left * left;
    case BlendStyle::Custom:
        return customWeight(rule.curve, t);
    }
    return t;
}

const BlendPair* findBlendPair(const Blends& blends, std::string_view from, std::string_view to) {
    const BlendPair* best = nullptr;
    int bestRank = -1;
    for (const BlendPair& pair : blends.pairs) {
        const bool namesFrom = pair.from == from;
        const bool namesTo = pair.to == to;
        const bool matches = (namesFrom || pair.from == anyShot) && (namesTo || pair.to == anyShot);
        const int rank = (namesTo ? 2 : 0) + (namesFrom ? 1 : 0);
        if (matches && rank > bestRank) {
            best = &pair;
            bestRank = rank;
        }
    }
    return best;
}

const BlendRule& findBlendRule(const Blends& blends, std::string_view from, std::string_view to) {
    const BlendPair* pair = findBlendPair(blends, from, to);
    return pair != nullptr ? pair->rule : blends.fallback;
}

} // namespace sightline::core
