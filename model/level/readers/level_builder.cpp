#include "model/level/readers/level_builder.h"

#include "model/level/readers/solid_shapes.h"
#include "model/level/readers/unreadable.h"

#include <algorithm>

namespace sightline::model::readers {
namespace {

template <typename Vector>
bool isFinite(const Vector& vector) {
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

template <typename Vector>
void replaceUnsound(std::vector<Vector>& values, const Vector& standIn) {
    std::ranges::replace_if(values, std::not_fn(isFinite<Vector>), standIn);
}

void addWithinLimit(std::size_t& total, std::size_t each, std::size_t count, std::size_t millions, const char* what) {
    if (count > 0 && each > (millions * 1'000'000 - total) / count) {
        throw Unreadable("has more than {} million {}, the most a level may have", millions, what);
    }
    total += each * count;
}

/// Exporters write zero for a normal they lack. Such a corner takes its triangle's normal.
void repairNormals(LevelMesh& mesh) {
    for (glm::vec3& normal : mesh.normals) {
        normal = glm::normalize(normal);
    }
    for (std::size_t corner = 0; corner < mesh.indices.size() && !mesh.normals.empty(); ++corner) {
        glm::vec3& normal = mesh.normals[mesh.indices[corner]];
        if (!isFinite(normal)) {
            const std::size_t first = corner - corner % 3;
            const glm::dvec3 a = mesh.positions[mesh.indices[first]];
            const glm::dvec3 b = mesh.positions[mesh.indices[first + 1]];
            const glm::dvec3 c = mesh.positions[mesh.indices[first + 2]];
            normal = glm::normalize(glm::cross(b - a, c - a));
        }
    }
    // What is left belongs to triangles with no area, for which any direction will do.
    replaceUnsound(mesh.normals, glm::vec3(0, 1, 0));
}

/// The views and the collision trees hold positions as floats.
void checkReach(double reach, const std::string& node) {
    if (!(reach < std::numeric_limits<float>::max())) {
        throw Unreadable("node \"{}\" has a position that is not a finite number", node);
    }
}

} // namespace

Material asModelled(Material material) {
    if (material.texture >= 0) {
        material.color = glm::vec4(1, 1, 1, material.color.a);
    }
    if (material.color.a < 1) {
        material.alpha = Material::Alpha::Blend;
    }
    return material;
}

void Tally::addMesh(std::size_t triangles) {
    addWithinLimit(stored_, triangles, 1, maxTriangles / 1'000'000, "triangles");
}

void Tally::addCopies(std::size_t triangles, std::size_t copies) {
    addWithinLimit(copies_, 1, copies, 5, "instances");
    addWithinLimit(shown_, triangles, copies, 2000, "triangles in all its instances");
}

std::size_t LevelBuilder::addNode(Node node) {
    const std::string above = node.parent == noNode ? "" : pathOf(node.parent) + '/';
    level_.nodes.push_back({above + node.name, node.transform});
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
}

std::size_t LevelBuilder::addMesh(LevelMesh mesh, std::size_t node) {
    tally_.addMesh(mesh.triangles());
    double reach = 0;
    for (const glm::dvec3& position : mesh.positions) {
        checkReach(glm::length(position), nodes_[node].name);
        reach = std::max(reach, glm::length(position));
    }
    repairNormals(mesh);
    replaceUnsound(mesh.uvs, glm::vec2(0));
    replaceUnsound(mesh.colors, glm::vec4(1));
    reachOfMesh_.push_back(reach);
    level_.meshes.push_back(std::move(mesh));
    return level_.meshes.size() - 1;
}

void LevelBuilder::addPart(std::size_t node, std::size_t mesh, std::vector<Transform> copies) {
    const std::size_t triangles = level_.meshes[mesh].triangles();
    if (triangles == 0 || copies.empty()) {
        return;
    }
    tally_.addCopies(triangles, copies.size());
    for (const Transform& copy : copies) {
        const double stretch = glm::length(copy[0]) + glm::length(copy[1]) + glm::length(copy[2]);
        checkReach(glm::length(copy[3]) + stretch * reachOfMesh_[mesh], nodes_[node].name);
    }
    nodes_[node].copies = copies.size();
    nodeOfPart_.push_back(node);
    level_.parts.push_back({{}, mesh, mesh, std::move(copies)});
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
        missingTextures_.push_back(name);
    }
    return entry->second;
}

void LevelBuilder::warn(const std::string& warning) {
    if (warned_.insert(warning).second) {
        level_.warnings.push_back(warning);
    }
}

std::string LevelBuilder::pathOf(std::size_t node) const {
    return level_.nodes[node].path;
}

/// Tags hold for a node's children too, unless they have their own.
std::size_t LevelBuilder::taggedNodeOver(std::size_t node) const {
    while (node != noNode && !nodes_[node].tags) {
        node = nodes_[node].parent;
    }
    return node;
}

void LevelBuilder::describe(Part& part, std::size_t node, const Role& role) const {
    part.node = pathOf(node);
    part.drawn = role.drawn;
    part.collides = role.collides;
    const bool standsIn = role.standsFor != noNode;
    part.standsFor = standsIn ? pathOf(role.standsFor) : "";
    if (const std::size_t tagged = taggedNodeOver(standsIn && !nodes_[node].tags ? role.standsFor : node);
        tagged != noNode) {
        part.tags = *nodes_[tagged].tags;
        part.tagged = pathOf(tagged);
    }
}

/// One solid goes round all of a node's parts. Each carries it, so that it blocks if any of their materials does.
void LevelBuilder::fitSolid(std::span<Part> parts, SolidShape shape) {
    std::vector<std::size_t> meshes;
    for (const Part& part : parts) {
        meshes.push_back(part.mesh);
    }
    const auto [solid, isNew] = solids_.try_emplace({meshes, shape}, level_.meshes.size());
    if (isNew) {
        std::vector<glm::dvec3> points;
        for (const std::size_t mesh : meshes) {
            points.insert(points.end(), level_.meshes[mesh].positions.begin(), level_.meshes[mesh].positions.end());
        }
        level_.meshes.push_back(solidRound(std::move(points), shape));
    }
    if (level_.meshes[solid->second].triangles() > 0) {
        for (Part& part : parts) {
            part.solid = solid->second;
        }
    }
}

LevelFile LevelBuilder::finish() {
    if (level_.parts.empty()) {
        throw Unreadable("has no triangles");
    }
    const std::vector<Role> roles = rolesOf(nodes_);
    for (std::size_t first = 0, end = 0; first < level_.parts.size(); first = end) {
        const std::size_t node = nodeOfPart_[first];
        for (; end < level_.parts.size() && nodeOfPart_[end] == node; ++end) {
            describe(level_.parts[end], node, roles[node]);
        }
        if (roles[node].shape != SolidShape::Triangles) {
            fitSolid(std::span(level_.parts).subspan(first, end - first), roles[node].shape);
        }
    }
    if (!missingTextures_.empty()) {
        warn(texturesWarning(missingTextures_, "missing or cannot be read"));
    }
    progress_.finish(placingStage);
    return std::move(level_);
}

} // namespace sightline::model::readers
