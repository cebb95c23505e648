#include "rig/complete_rig.h"

#include "rig/problems.h"

#include <algorithm>
#include <set>

namespace sightline::core {
namespace {

/// The name of a span with the standard keys, which is added if the rig has none.
std::string standardSpan(RigSettings& rig) {
    Span standard;
    standard.name = "standard";
    for (int number = 2;; ++number) {
        const auto sameName = [&](const Span& span) { return span.name == standard.name; };
        const auto taken = std::find_if(rig.spans.begin(), rig.spans.end(), sameName);
        if (taken == rig.spans.end()) {
            rig.spans.push_back(standard);
            return standard.name;
        }
        if (taken->keys == standard.keys) {
            return standard.name;
        }
        standard.name = "standard " + std::to_string(number);
    }
}

} // namespace

Names reliedTags(const RigSettings& rig) {
    Names tags;
    std::set<std::string> seen;
    const auto add = [&](const std::string& tag) {
        if (seen.insert(lowerCase(tag)).second) {
            tags.push_back(tag);
        }
    };
    std::for_each(rig.tags.begin(), rig.tags.end(), add);
    std::for_each(rig.collision.tags.begin(), rig.collision.tags.end(), add);
    for (const Shot& shot : rig.shots) {
        if (shot.kind == ShotKind::Orbit && shot.orbit.states.rooftop.timing.enabled) {
            add("rooftop");
        }
        if (shot.kind == ShotKind::Orbit && shot.orbit.states.swimming.timing.enabled) {
            add("water");
        }
    }
    return tags;
}

RigSettings completeRig(RigSettings rig) {
    if (rig.shots.empty()) {
        rig.shots.emplace_back().name = implicitShotName;
    }
    if (rig.defaultShot.empty()) {
        rig.defaultShot = rig.shots.front().name;
    }
    for (Shot& shot : rig.shots) {
        if (shot.kind == ShotKind::Orbit && shot.orbit.span.empty()) {
            shot.orbit.span = standardSpan(rig);
        }
    }
    rig.tags = reliedTags(rig);
    return rig;
}

} // namespace sightline::core
