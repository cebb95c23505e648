#include "model/level/geometry.h"

#include "model/level/shapes.h"
#include "rig/complete_rig.h"
#include "rig/tags.h"

#include <algorithm>

namespace sightline::model {
namespace {

Bounds busyBoundsOf(std::span<const Vec3> corners) {
    constexpr std::size_t mostSamples = 20000;
    // An odd share of the samples, so that they do not all fall on each triangle's first corner.
    const std::size_t stride = corners.size() / mostSamples * 3 + 1;
    Bounds busy;
    for (int axis = 0; axis < 3 && !corners.empty(); ++axis) {
        std::vector<double> values;
        for (std::size_t index = 0; index < corners.size(); index += stride) {
            values.push_back(toGlm(corners[index])[axis]);
        }
        std::sort(values.begin(), values.end());
        const std::size_t outliers = values.size() / 50;
        busy.min[axis] = values[outliers];
        busy.max[axis] = values[values.size() - 1 - outliers];
    }
    return busy;
}

std::vector<Vec3> floorsOf(std::span<const Vec3> corners) {
    std::vector<Vec3> floors;
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        const dvec3 normal = glm::cross(toGlm(corners[1]) - toGlm(corners[0]), toGlm(corners[2]) - toGlm(corners[0]));
        if (normal.y > glm::length(normal) / 2) {
            floors.insert(floors.end(), corners.begin(), corners.begin() + 3);
        }
    }
    return floors;
}

} // namespace

Mesh::Mesh(std::span<const Vec3> corners)
    : trees(corners), floors(floorsOf(corners)), triangles(corners.size() / 3), busyBounds(busyBoundsOf(corners)) {
    for (const Vec3& corner : corners) {
        bounds.add(toGlm(corner));
    }
}

glm::dmat3 placementOf(const LevelSettings& settings) {
    const glm::dmat3 turn = settings.up == UpAxis::Z ? glm::dmat3(unitX, -unitZ, unitY) : glm::dmat3(1);
    return turn * settings.scale;
}

std::shared_ptr<const Mesh> levelMesh(const LevelFile& file, const LevelSettings& settings) {
    const glm::dmat3 placement = placementOf(settings);
    std::vector<Vec3> corners;
    for (const Part& part : file.parts) {
        for (const std::uint32_t index : part.indices) {
            const dvec3 corner = placement * (part.origin + dvec3(part.positions[index]));
            corners.push_back(toPlain(glm::clamp(corner, -core::worldLimit, core::worldLimit)));
        }
    }
    return std::make_shared<const Mesh>(corners);
}

Geometry::Geometry(const std::shared_ptr<const Mesh>& level, const Project& project)
    : blockout_(project.blockout), tags_(core::reliedTags(project.rig)) {
    if (level) {
        add(*level, 0);
        floors_.add(level->floors);
    }
    const core::TagTable tags(tags_);
    std::map<Tags, std::vector<Vec3>> byTags;
    for (const Block& block : blockout_) {
        std::vector<Vec3>& corners = byTags[tags.bits(block.tags)];
        for (const Triangle& face : solidOf(block).faces) {
            for (const dvec3& corner : face) {
                corners.push_back(toPlain(glm::clamp(corner, -core::worldLimit, core::worldLimit)));
            }
        }
    }
    for (const auto& [bits, corners] : byTags) {
        add(Mesh(corners), bits);
    }
}

void Geometry::add(const Mesh& mesh, Tags tags) {
    world_.add(mesh.trees, tags);
    triangles_ += mesh.triangles;
    bounds_.add(mesh.bounds);
    busyBounds_.add(mesh.busyBounds);
}

std::optional<SurfacePoint> Geometry::cast(const Ray& ray, double reach, Filter filter) const {
    const Hit hit = world_.sweep(toPlain(ray.origin), toPlain(ray.at(reach)), 0, filter);
    if (!hit.found) {
        return std::nullopt;
    }
    return SurfacePoint{ray.at(hit.distance), toGlm(hit.normal), hit.distance};
}

bool Geometry::isFloor(const SurfacePoint& point) const {
    return floors_.pushOut(toPlain(point.position), 1e-3, {}).found;
}

bool Geometry::suits(const Project& project) const {
    return blockout_ == project.blockout && tags_ == core::reliedTags(project.rig);
}

Geometry loadGeometry(const Project& project, std::vector<std::string>& warnings) {
    if (project.level.file.empty()) {
        return {nullptr, project};
    }
    const LevelFile file = readLevelFile(project.levelPath());
    warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
    return {levelMesh(file, project.level), project};
}

} // namespace sightline::model
