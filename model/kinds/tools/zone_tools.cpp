#include "model/kinds/tools/drawing_gestures.h"
#include "model/project/edits.h"
#include "model/tools/footprint.h"
#include "rig/zone_volume.h"

namespace sightline::model {
namespace {

Id addDrawnZone(Project& project, core::Zone zone, Id confined) {
    core::Shot* shot = findIn(project.rig.shots, confined);
    if (shot != nullptr && zone.shape != core::ZoneShape::Sphere) {
        // A camera needs more height than a character.
        constexpr double extra = 6;
        zone.size.y += extra;
        zone.position = tidy(zone.position + glm::normalize(zone.rotation) * unitY * (extra / 2));
    }
    const Id id = addZone(project, zone);
    if (shot != nullptr) {
        shot->confiner.zone = freeName(project, Kind::Zone, shot->name + " bounds");
        project.rig.zones.back().name = shot->confiner.zone;
    }
    return id;
}

class BoxZoneGesture final : public DragGesture {
public:
    using DragGesture::DragGesture;

protected:
    std::string label() const override {
        return "Add zone";
    }

    Id add(Project& project, const dvec3& from, const dvec3& to) const override {
        return addDrawnZone(project, boxZoneOver(project, from, to, groundUnderDrag), box.confined);
    }
};

class SphereZoneGesture final : public DragGesture {
public:
    using DragGesture::DragGesture;

protected:
    std::string label() const override {
        return "Add zone";
    }

    Id add(Project& project, const dvec3& from, const dvec3& to) const override {
        return addDrawnZone(project, sphereZoneOver(project, from, to), box.confined);
    }
};

class PrismZoneGesture final : public OutlineGesture {
public:
    using OutlineGesture::OutlineGesture;

protected:
    std::string add(const std::vector<dvec3>& corners, bool /*closed*/) override {
        const core::Zone zone = prismZoneOver(box.document.project(), corners);
        if (core::crossesItself(zone.points)) {
            return "The outline crosses itself. Backspace takes back a corner.";
        }
        if (core::polygonArea(zone.points) < 0.01) {
            return "Seen from above, these corners are in line. Click another, on the ground to one side.";
        }
        box.document.add("Add zone", [&](Project& project) { return addDrawnZone(project, zone, box.confined); });
        return {};
    }

    const char* nextHint() const override {
        return "Click the next corner. Enter, or a click on the first corner, closes it. Backspace takes one back.";
    }
};

} // namespace

const Tool boxZoneTool{
    .entry = {"&Box Zone", "bounding-box", "B", "Drag out a zone on the ground."},
    .hint = "Drag a rectangle on the ground. Hold Ctrl to snap. Esc cancels.",
    .take = takeUp<BoxZoneGesture>,
    .drawsZone = true,
};

const Tool sphereZoneTool{
    .entry = {"&Sphere Zone", "circle", "O", "Drag out a round zone from its centre."},
    .hint = "Drag from the centre outward. Hold Ctrl to snap. Esc cancels.",
    .take = takeUp<SphereZoneGesture>,
    .drawsZone = true,
};

const Tool prismZoneTool{
    .entry = {"&Prism Zone", "pentagon", "P", "Click out a zone's corners on the ground."},
    .hint = "Click the prism's first corner on the ground. Esc cancels.",
    .take = takeUp<PrismZoneGesture>,
    .drawsZone = true,
};

} // namespace sightline::model
