#include "model/level/readers/level_builder.h"

#include "model/bounds.h"
#include "model/level/readers/unreadable.h"

#include <algorithm>

namespace sightline::model::readers {
namespace {

template <typename Vector>
bool isFinite(const Vector& vector) {
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

bool mirrors(const glm::dmat4& transform) {
    return glm::determinant(glm::dmat3(transform)) < 0;
}

std::size_t addWithinLimit(std::size_t total, std::size_t triangles, std::size_t copies) {
    if (copies > 0 && triangles > (maxTriangles - total) / copies) {
        throw Unreadable("has more than {} million triangles, the most a level may have", maxTriangles / 1'000'000);
    }
    return total + triangles * copies;
}

/// A whole-numbered point between zero and the part. Subtracting such a point from a float loses no digits.
glm::dvec3 chooseOrigin(const Mesh& mesh, const Placements& placements) {
    Bounds bounds;
    for (std::size_t copy = 0; copy < placements.count; ++copy) {
        const glm::dmat4 transform = placements.transformOf(copy);
        for (const glm::dvec3& position : mesh.positions) {
            bounds.add(glm::dvec3(transform * glm::dvec4(position, 1)));
        }
    }
    return glm::trunc(glm::clamp(glm::dvec3(0), bounds.min, bounds.max));
}

template <typename Vector>
void appendFinite(std::vector<Vector>& to, const std::vector<Vector>& from, const Vector& standIn) {
    for (const Vector& value : from) {
        to.push_back(isFinite(value) ? value : standIn);
    }
}

void appendCopy(Part& part, const Mesh& mesh, const glm::dmat4& transform) {
    const auto firstVertex = static_cast<std::uint32_t>(part.positions.size());
    for (const glm::dvec3& position : mesh.positions) {
        const glm::dvec3 placed(transform * glm::dvec4(position, 1));
        part.positions.emplace_back(placed - part.origin);
        if (!isFinite(part.positions.back()) || !isFinite(glm::vec3(placed))) {
            throw Unreadable("node \"{}\" has a position that is not a finite number", part.node);
        }
    }
    const glm::dmat3 turn = normalTransform(transform);
    for (const glm::dvec3& normal : mesh.normals) {
        part.normals.emplace_back(glm::normalize(turn * normal));
    }
    appendFinite(part.uvs, mesh.uvs, glm::vec2(0));
    appendFinite(part.colors, mesh.colors, glm::vec4(1));

    // A mirror turns a triangle inside out, and swapping two corners turns it back.
    const bool swapCorners = mirrors(transform);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        part.indices.push_back(firstVertex + mesh.indices[first]);
        part.indices.push_back(firstVertex + mesh.indices[first + (swapCorners ? 2 : 1)]);
        part.indices.push_back(firstVertex + mesh.indices[first + (swapCorners ? 1 : 2)]);
    }
}

/// Exporters write zero for a normal they lack. Such a corner takes its triangle's normal.
void repairNormals(Part& part) {
    if (std::ranges::all_of(part.normals, isFinite<glm::vec3>)) {
        return;
    }
    for (std::size_t corner = 0; corner < part.indices.size(); ++corner) {
        glm::vec3& normal = part.normals[part.indices[corner]];
        if (!isFinite(normal)) {
            const std::size_t first = corner - corner % 3;
            const glm::vec3 a = part.positions[part.indices[first]];
            const glm::vec3 b = part.positions[part.indices[first + 1]];
            const glm::vec3 c = part.positions[part.indices[first + 2]];
            normal = glm::normalize(glm::cross(b - a, c - a));
        }
    }
    // What is left belongs to triangles with no area, for which any direction will do.
    std::ranges::replace_if(part.normals, std::not_fn(isFinite<glm::vec3>), glm::vec3(0, 1, 0));
}

} // namespace

glm::dmat3 normalTransform(const glm::dmat4& transform) {
    const glm::dmat3 axes(transform);
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    return mirrors(transform) ? -cofactors : cofactors;
}

void LevelBuilder::expectTriangles(std::size_t count, std::size_t copies) {
    expectedTriangles_ = addWithinLimit(expectedTriangles_, count, copies);
}

void LevelBuilder::addPart(const std::string& node, const Mesh& mesh, const Placements& placements) {
    const std::size_t triangles = mesh.indices.size() / 3;
    if (triangles == 0 || placements.count == 0) {
        return;
    }
    // A compressed mesh can hold more triangles than its file announced.
    addWithinLimit(builtTriangles_, triangles, placements.count);

    Part& part = level_.parts.emplace_back();
    part.node = node;
    part.material = mesh.material;
    part.origin = chooseOrigin(mesh, placements);
    part.positions.reserve(mesh.positions.size() * placements.count);
    part.normals.reserve(mesh.normals.size() * placements.count);
    part.uvs.reserve(mesh.uvs.size() * placements.count);
    part.colors.reserve(mesh.colors.size() * placements.count);
    part.indices.reserve(mesh.indices.size() * placements.count);
    for (std::size_t copy = 0; copy < placements.count; ++copy) {
        appendCopy(part, mesh, placements.transformOf(copy));
        builtTriangles_ += triangles;
        progress_.report(placingStage, builtTriangles_, expectedTriangles_);
    }
    repairNormals(part);
}

int LevelBuilder::addMaterial(Material material) {
    if (!isFinite(material.color)) {
        material.color = glm::vec4(1);
    }
    level_.materials.push_back(std::move(material));
    return static_cast<int>(level_.materials.size()) - 1;
}

int LevelBuilder::addTexture(const std::string& key, const std::string& name,
                             const std::function<std::optional<Bytes>()>& load) {
    const auto [entry, isNew] = textureOfKey_.try_emplace(key, -1);
    if (!isNew) {
        return entry->second;
    }
    std::optional<Bytes> bytes = load();
    if (bytes && !bytes->empty()) {
        entry->second = static_cast<int>(level_.textures.size());
        level_.textures.push_back({name, std::move(*bytes)});
    } else {
        warn(fmt::format("The texture \"{}\" is missing or cannot be read.", name));
    }
    return entry->second;
}

void LevelBuilder::warn(const std::string& warning) {
    if (std::ranges::find(level_.warnings, warning) == level_.warnings.end()) {
        level_.warnings.push_back(warning);
    }
}

LevelFile LevelBuilder::finish() {
    if (level_.parts.empty()) {
        throw Unreadable("has no triangles");
    }
    progress_.finish(placingStage);
    return std::move(level_);
}

} // namespace sightline::model::readers
