#include "kinds/kinds.h"
#include "orbit/orbit_shot.h"

#include <algorithm>

namespace sightline::core {
namespace {

/// The name of a span with the standard keys, which is added if the rig has none.
String standardSpan(RigSettings& rig) {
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
        standard.name = "standard " + countText(number);
    }
}

void completeOrbit(Shot& shot, RigSettings& rig) {
    if (shot.orbit.span.empty()) {
        shot.orbit.span = standardSpan(rig);
    }
}

void checkOrbit(const Shot& shot, const String& path, Problems& problems) {
    if (shot.orbit.zoom.min > shot.orbit.zoom.max) {
        addError(problems, joinPath(path, "zoom.min"), "the nearest zoom is beyond the farthest");
    }
    const auto givesHeading = [](const Driver& driver) { return driver.setting == "heading"; };
    const bool isHeadingDriven = std::any_of(shot.drivers.begin(), shot.drivers.end(), givesHeading);
    if (isHeadingDriven && shot.orbit.yawRange == 180) {
        addWarning(problems, joinPath(path, "yaw_range"), "a driven heading turns the view only within a yaw range");
    }
    if (shot.orbit.yawRange < 180 && !shot.orbit.heading && !isHeadingDriven) {
        addWarning(problems, joinPath(path, "yaw_range"), "a yaw range has no effect without a heading");
    }
}

Names tagsOfOrbit(const Shot& shot) {
    Names tags;
    if (shot.orbit.states.rooftop.timing.enabled) {
        tags.emplace_back("rooftop");
    }
    if (shot.orbit.states.swimming.timing.enabled) {
        tags.emplace_back("water");
    }
    return tags;
}

void compileOrbit(const Shot& shot, const CompiledRig& rig, CompiledShot& compiled) {
    compiled.span = rig.spanNames.find(shot.orbit.span);
}

void startOrbit(const ShotStart& start, RunnerBox& runner) {
    runner.emplace<OrbitShot>(start.shot.orbit, start.view, static_cast<const OrbitShot*>(start.previous));
}

void enterOrbit(const Shot& shot, double yaw, View& view) {
    view.yaw = shot.orbit.heading ? *shot.orbit.heading + yaw : view.yaw;
}

} // namespace

constinit const ShotType orbitType{
    .name = "orbit",
    .row = [] { return field<&Shot::orbit>("", "Orbit", "A third-person camera.").onlyIf(isOfType<orbitType>); },
    .canBeConfined = true,
    .aimsAtSubject = [](const Shot& /*shot*/) { return true; },
    .checkSettings = checkOrbit,
    .complete = completeOrbit,
    .reliedTags = tagsOfOrbit,
    .compile = compileOrbit,
    .start = startOrbit,
    .enter = enterOrbit,
};

} // namespace sightline::core
