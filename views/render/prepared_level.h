#pragma once

#include "model/level/level_file.h"

#include <QByteArray>
#include <QImage>

#include <compare>
#include <vector>

namespace sightline::views {

/// What keeps triangles from being drawn together. A material's colour does not: it is in the vertices.
struct SurfaceStyle {
    int texture = -1; ///< Index into `PreparedLevel::textures`, or -1.
    model::Material::Alpha alpha = model::Material::Alpha::Opaque;
    float alphaCutoff = 0;
    bool grid = false;
    bool normals = false;

    auto operator<=>(const SurfaceStyle&) const = default;
};

struct LevelVertex {
    glm::vec3 position{0};
    glm::vec4 color{1}; ///< Linear.
    glm::vec3 normal{0};
    glm::vec2 uv{0};
};

/// Neighbouring triangles of one style. They are culled, sorted and drawn as one.
struct LevelBatch {
    SurfaceStyle style;
    glm::dvec3 origin{0}; ///< In the file's coordinates. The vertices and their bounds are relative to it.
    glm::vec3 low{0};
    glm::vec3 high{0};
    QByteArray vertices; ///< Of `LevelVertex`. Qt 3D shares these bytes, where it would copy a vector's.
    QByteArray indices;  ///< Of `std::uint32_t`.
    int mover = -1;
};

struct PreparedLevel {
    std::vector<QImage> textures; ///< Null where one could not be decoded.
    std::vector<LevelBatch> batches;
};

template <typename Element>
QByteArray toBytes(const std::vector<Element>& elements) {
    const std::size_t size = elements.size() * sizeof(Element);
    return {reinterpret_cast<const char*>(elements.data()), static_cast<qsizetype>(size)};
}

} // namespace sightline::views
