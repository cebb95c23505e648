#include "model/film/partings.h"

#include "math/angles.h"

namespace sightline::model {
namespace {

/// A turn counts as the distance that it would move a point a few metres ahead.
double sizeOf(const Parting& parting) {
    constexpr double metresPerDegree = 0.08;
    return parting.metres + (parting.degrees + parting.fovDegrees) * metresPerDegree;
}

/// The angle by which a difference in lens shift moves the middle of the picture.
double shiftDegrees(const Frame& a, const Frame& b) {
    const dvec2 shift = (toGlm(a.shift) - toGlm(b.shift)) * dvec2(a.aspect, 1);
    return core::atanDegrees(glm::length(shift) * core::tanDegrees(a.fov / 2), 1);
}

} // namespace

std::vector<Parting> findPartings(const Film& a, const Film& b, const Tolerance& tolerance) {
    constexpr double shortestGap = 0.5;
    std::vector<Parting> partings;
    double worstSize = 0;
    for (std::size_t index = 0; index < std::min(a.moments().size(), b.moments().size()); ++index) {
        const Frame& one = a.moments()[index].frame;
        const Frame& other = b.moments()[index].frame;
        Parting here{index, index, index};
        here.metres = glm::distance(toGlm(one.position), toGlm(other.position));
        here.degrees = core::degreesBetween(toGlm(one.rotation), toGlm(other.rotation)) + shiftDegrees(one, other);
        here.fovDegrees = std::abs(one.fov - other.fov);
        const bool near =
            here.metres <= tolerance.metres && std::max(here.degrees, here.fovDegrees) <= tolerance.degrees;
        if (near && std::string_view(one.showing) == other.showing && std::abs(one.cover - other.cover) < 0.01) {
            continue;
        }
        if (partings.empty() || a.moments()[index].time - a.moments()[partings.back().last].time > shortestGap) {
            partings.push_back(here);
            worstSize = 0;
        }
        Parting& parting = partings.back();
        parting.last = index;
        parting.metres = std::max(parting.metres, here.metres);
        parting.degrees = std::max(parting.degrees, here.degrees);
        parting.fovDegrees = std::max(parting.fovDegrees, here.fovDegrees);
        if (sizeOf(here) > worstSize) {
            worstSize = sizeOf(here);
            parting.worst = index;
        }
    }
    return partings;
}

} // namespace sightline::model
