#include "model/level/mesh.h"

namespace sightline::model {
namespace {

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

Mesh::Mesh(std::span<const Vec3> corners) : trees(corners), floors(floorsOf(corners)), triangles(corners.size() / 3) {
    for (const Vec3& corner : corners) {
        bounds.add(toGlm(corner));
    }
}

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

} // namespace sightline::model
