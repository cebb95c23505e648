#include "model/audit/eyes.h"

#include "model/scene/projector.h"

namespace sightline::model {
namespace {

std::vector<core::Volume> clearVolumesOf(const Project& project) {
    std::vector<core::Volume> volumes = project.rig.volumes;
    std::erase_if(volumes, [](const core::Volume& volume) { return volume.kind != core::VolumeKind::Clear; });
    return volumes;
}

Filter blockingOf(const core::CollisionSettings& collision, const Geometry& geometry) {
    return {geometry.bitsOf(tagSetOf(collision.tags)), collision.mode == core::TagMode::Obey};
}

} // namespace

Eyes::Eyes(const Project& project, const Geometry& geometry)
    : world_(&geometry.world()), blocking_(blockingOf(project.rig.collision, geometry)) {
    clears_.set(0, clearVolumesOf(project), {});
}

double Eyes::room(const Ray& ray, double reach) const {
    const Hit hit = clears_.sweep(ground(), ray.origin, ray.at(reach), 0);
    return hit.found ? hit.distance : reach;
}

bool Eyes::sees(const dvec3& from, const dvec3& to) const {
    return from == to || !clears_.sweep(ground(), from, to, 0).found;
}

std::optional<dvec3> Eyes::firstTouch(const dvec3& from, const dvec3& to, double radius) const {
    const Hit hit = from != to ? clears_.sweep(ground(), from, to, radius) : Hit();
    return hit.found ? std::optional(from + core::limitLength(to - from, hit.distance) - toGlm(hit.normal) * radius)
                     : std::nullopt;
}

bool Eyes::touches(const dvec3& center, double radius) const {
    return clears_.pushOut(ground(), center, radius).found;
}

bool Eyes::isClipped(const Viewpoint& view, double aspect, double setback) const {
    const Projector lens{view, {aspect, 1}};
    std::array<dvec3, 5> corners{{{-1, -1, -1}, {1, -1, -1}, {1, 1, -1}, {-1, 1, -1}, {0, 0, 0}}};
    const dvec3 forward = view.rotation * -unitZ * setback;
    const dvec3 eye = view.position + forward;
    double reach = 0;
    for (dvec3& corner : std::span(corners).first(4)) {
        corner = lens.offsetAt(corner, view.nearPlane) - forward;
        reach = std::max(reach, glm::length(corner));
    }
    if (!touches(eye, reach)) {
        return false;
    }
    for (std::size_t from = 0; from < corners.size(); ++from) {
        for (std::size_t to = from + 1; to < corners.size(); ++to) {
            if (!sees(eye + corners[from], eye + corners[to])) {
                return true;
            }
        }
    }
    return false;
}

} // namespace sightline::model
