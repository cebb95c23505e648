#include "model/audit/fixes.h"
#include "model/audit/rules/blind_camera.h"
#include "model/project/objects.h"
#include "model/scene/placement.h"
#include "model/scene/projector.h"

#include <fmt/format.h>

namespace sightline::model {
namespace {

/// The share of a picture that is one near surface: that which its middle rests on.
double blankShareOf(const Viewpoint& view, const Project& project, const Geometry& geometry) {
    constexpr int columns = 13;
    constexpr int rows = 7;
    constexpr double alike = 0.85;
    const double near = 4 * Build::ofHeight(characterOf(project).body.height).scale();
    const std::optional<SurfacePoint> middle = geometry.cast({view.position, view.rotation * -unitZ}, near);
    if (!middle) {
        return 0;
    }
    const Projector lens{view, {Screen().aspect(project.audit), 1}};
    int blank = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Ray ray = lens.rayThrough(lens.size * dvec2((column + 0.5) / columns, (row + 0.5) / rows));
            const std::optional<SurfacePoint> seen = geometry.cast(ray, 4 * near);
            const bool isSame =
                seen && glm::dot(seen->normal, middle->normal) > alike &&
                std::abs(glm::dot(seen->position - middle->position, middle->normal)) < middle->distance / 5;
            blank += isSame ? 1 : 0;
        }
    }
    return blank / double{rows * columns};
}

Fixes turnAway(const Finding& finding, const Audit& audit) {
    constexpr double mostBlank = 0.5;
    const Project& audited = audit.project();
    const Id id = findNamed(audited.rig.waiting.cameras, finding.fault().culprit)->id;
    const Viewpoint first = placedCamera(audited, id)->view;
    const dvec3 up = upAt(audited, first.position);
    const dvec3 level = core::directionOr(core::flatten(first.rotation * -unitZ, up), first.rotation * unitY);
    for (const double degrees : {0, 45, -45, 90, -90, 135, -135, 180}) {
        Viewpoint view = first;
        view.rotation = facing(audited, view.position, glm::angleAxis(glm::radians(degrees), up) * level - up * 0.15);
        if (blankShareOf(view, audited, audit.geometry()) < mostBlank) {
            return {{degrees == 0 ? "Level It" : fmt::format("Turn It by {}°", std::abs(degrees)),
                     [=](Project& project) { place(project, id, {view.position, view.rotation}); }}};
        }
    }
    return {};
}

const Cause blankCause{
    .rule = blankRule,
    .name = "blank",
    .title = "Camera shows next to nothing",
    .message = "One near surface fills {2:.0f}% of the picture of the waiting camera “{0}”.",
    .advice = "Turn it toward something to look at, or move it back.",
    .hasOnePlace = true,
    .fixes = turnAway,
};

std::vector<Sighting> findBlankCameras(const Inspection& scene) {
    constexpr double mostBlank = 0.9;
    std::vector<Sighting> sightings;
    for (const core::WaitingCamera& camera : scene.project.rig.waiting.cameras) {
        const Viewpoint view = placedCamera(scene.project, camera.id)->view;
        const double share = blankShareOf(view, scene.project, scene.geometry);
        if (share > mostBlank && blindnessOf(view, scene) == nullptr) {
            sightings.push_back({{&blankCause, camera.name}, share * 100, camera.position});
        }
    }
    return sightings;
}

} // namespace

const Rule blankRule{
    .name = "blank",
    .causes = {&blankCause},
    .blames = Blame::CameraPlace,
    .inspect = findBlankCameras,
};

} // namespace sightline::model
