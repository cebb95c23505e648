#include "views/render/level_batches.h"

#include "model/bounds.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <span>
#include <tuple>

namespace sightline::views {
namespace {

using Alpha = model::Material::Alpha;

constexpr glm::vec4 bareColor(0.5F, 0.5F, 0.5F, 1);

// Small batches cull and sort better, but each one costs Qt 3D time.
constexpr std::size_t smallestBatchLimit = 1024;
constexpr std::size_t batchesPerLevel = 96;

// Blended batches are sorted and their triangles are not, so they are cut finer.
constexpr std::size_t smallestBlendedBatchLimit = 2;
constexpr std::size_t blendedBatchesPerLevel = 24;

// Parts within one cell share an origin, and so can be merged without losing precision.
constexpr double smallestCell = 2048;
constexpr double typicalPartsPerCell = 256;

struct Triangle {
    std::array<std::uint32_t, 3> corners;
    glm::vec3 centre;
};

struct MergedMesh {
    SurfaceStyle style;
    glm::dvec3 origin{0};
    std::vector<LevelVertex> vertices;
    std::vector<Triangle> triangles;
    int mover = -1;
};

model::Bounds boundsOf(const model::Part& part) {
    model::Bounds box;
    for (const glm::vec3& position : part.positions) {
        box.add(position);
    }
    return box;
}

/// The file's unit is not known yet, so the size of its median part stands in for one.
double cellSize(const model::LevelFile& file) {
    std::vector<double> sizes;
    for (const model::Part& part : file.parts) {
        if (!part.indices.empty()) {
            sizes.push_back(glm::length(boundsOf(part).size()));
        }
    }
    if (sizes.empty()) {
        return smallestCell;
    }
    std::ranges::sort(sizes);
    return std::max(smallestCell, typicalPartsPerCell * sizes[(sizes.size() - 1) / 2]);
}

SurfaceStyle styleOf(const model::Part& part, const model::LevelFile& file, const std::vector<QImage>& textures) {
    SurfaceStyle style;
    style.normals = !part.normals.empty();
    style.grid = part.material < 0;
    if (part.material < 0) {
        return style;
    }
    const model::Material& material = file.materials.at(part.material);
    style.alpha = material.alpha;
    if (material.alpha == Alpha::Mask) {
        style.alphaCutoff = material.alphaCutoff;
    }
    if (material.texture >= 0 && !textures.at(material.texture).isNull()) {
        style.texture = material.texture;
    }
    return style;
}

SurfaceStyle plainStyle(const model::Part& part, const model::Color& color) {
    return {.alpha = color.a < 1 ? Alpha::Blend : Alpha::Opaque, .grid = true, .normals = !part.normals.empty()};
}

glm::vec4 colorOf(const model::Part& part, const model::LevelFile& file) {
    if (part.material >= 0) {
        return file.materials.at(part.material).color;
    }
    return part.colors.empty() ? bareColor : glm::vec4(1);
}

void append(MergedMesh& mesh, const model::Part& part, const glm::vec4& color, bool plain) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const glm::dvec3 offset = part.origin - mesh.origin;
    for (std::size_t index = 0; index < part.positions.size(); ++index) {
        LevelVertex& vertex = mesh.vertices.emplace_back();
        vertex.position = offset + glm::dvec3(part.positions[index]);
        vertex.color = part.colors.empty() || plain ? color : color * part.colors[index];
        vertex.normal = part.normals.empty() ? glm::vec3(0) : part.normals[index];
        vertex.uv = part.uvs.empty() ? glm::vec2(0) : part.uvs[index];
    }
    for (std::size_t index = 0; index + 2 < part.indices.size(); index += 3) {
        Triangle triangle{};
        model::Bounds box;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            triangle.corners[corner] = first + part.indices[index + corner];
            box.add(mesh.vertices[triangle.corners[corner]].position);
        }
        triangle.centre = box.center();
        mesh.triangles.push_back(triangle);
    }
}

std::vector<MergedMesh> mergeParts(const model::LevelFile& file, const std::vector<QImage>& textures,
                                   std::span<const PartLook> looks) {
    const double cell = cellSize(file);
    std::vector<MergedMesh> meshes;
    std::map<std::tuple<SurfaceStyle, int, double, double, double>, std::size_t> meshIndices;
    std::map<std::tuple<double, double, double>, glm::dvec3> origins;
    for (const model::Part& part : file.parts) {
        const PartLook look = looks.empty() ? PartLook{.color = {}, .hidden = !part.drawn}
                                            : looks[static_cast<std::size_t>(&part - file.parts.data())];
        if (part.indices.empty() || look.hidden) {
            continue;
        }
        const glm::dvec3 centre = part.origin + boundsOf(part).center();
        const glm::dvec3 key = glm::round(centre / cell);
        const glm::dvec3 origin = origins.try_emplace({key.x, key.y, key.z}, glm::round(centre)).first->second;

        const SurfaceStyle style = look.color ? plainStyle(part, *look.color) : styleOf(part, file, textures);
        const auto [entry, isNew] = meshIndices.try_emplace({style, look.mover, key.x, key.y, key.z}, meshes.size());
        if (isNew) {
            meshes.push_back({style, origin, {}, {}, look.mover});
        }
        const glm::vec4 color = look.color ? glm::convertSRGBToLinear(*look.color) : colorOf(part, file);
        append(meshes[entry->second], part, color, look.color.has_value());
    }
    return meshes;
}

/// Cuts one merged mesh into batches.
class Cutter {
public:
    Cutter(const MergedMesh& mesh, std::size_t limit, std::vector<LevelBatch>& batches)
        : mesh_(mesh), limit_(limit), batches_(batches), newIndices_(mesh.vertices.size(), unused) {}

    void cut(std::span<Triangle> triangles) {
        if (triangles.size() <= limit_) {
            addBatch(triangles);
            return;
        }
        const int axis = longestAxis(triangles);
        const std::size_t half = triangles.size() / 2;
        const auto middle = triangles.begin() + static_cast<std::ptrdiff_t>(half);
        std::ranges::nth_element(triangles, middle, {}, [axis](const Triangle& each) { return each.centre[axis]; });
        cut(triangles.first(half));
        cut(triangles.subspan(half));
    }

private:
    static constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();

    static int longestAxis(std::span<const Triangle> triangles) {
        model::Bounds box;
        for (const Triangle& triangle : triangles) {
            box.add(triangle.centre);
        }
        const glm::dvec3 size = box.size();
        const int longer = size.x > size.y ? 0 : 1;
        return size[longer] > size.z ? longer : 2;
    }

    void addBatch(std::span<Triangle> triangles) {
        // Back into about the file's order, in which neighbours share vertices.
        std::ranges::sort(triangles, {}, &Triangle::corners);
        std::vector<LevelVertex> vertices;
        std::vector<std::uint32_t> indices;
        model::Bounds box;
        for (const Triangle& triangle : triangles) {
            for (const std::uint32_t corner : triangle.corners) {
                if (newIndices_[corner] == unused) {
                    newIndices_[corner] = static_cast<std::uint32_t>(vertices.size());
                    vertices.push_back(mesh_.vertices[corner]);
                    box.add(vertices.back().position);
                }
                indices.push_back(newIndices_[corner]);
            }
        }
        for (const Triangle& triangle : triangles) {
            for (const std::uint32_t corner : triangle.corners) {
                newIndices_[corner] = unused;
            }
        }
        batches_.push_back(
            {mesh_.style, mesh_.origin, box.min, box.max, toBytes(vertices), toBytes(indices), mesh_.mover});
    }

    const MergedMesh& mesh_;
    std::size_t limit_;
    std::vector<LevelBatch>& batches_;
    std::vector<std::uint32_t> newIndices_;
};

} // namespace

std::vector<LevelBatch> batchLevel(const model::LevelFile& file, const std::vector<QImage>& textures,
                                   std::span<const PartLook> looks) {
    std::vector<MergedMesh> meshes = mergeParts(file, textures, looks);
    std::size_t triangles = 0;
    std::size_t blendedTriangles = 0;
    for (const MergedMesh& mesh : meshes) {
        triangles += mesh.triangles.size();
        blendedTriangles += mesh.style.alpha == Alpha::Blend ? mesh.triangles.size() : 0;
    }
    const std::size_t limit = std::max(smallestBatchLimit, triangles / batchesPerLevel);
    const std::size_t blendedLimit = std::max(smallestBlendedBatchLimit, blendedTriangles / blendedBatchesPerLevel);

    std::vector<LevelBatch> batches;
    for (MergedMesh& mesh : meshes) {
        Cutter cutter(mesh, mesh.style.alpha == Alpha::Blend ? blendedLimit : limit, batches);
        cutter.cut(mesh.triangles);
    }
    return batches;
}

} // namespace sightline::views
