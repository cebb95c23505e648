#pragma once

#include "model/level/readers/level_builder.h"

#include <tiny_gltf.h>

namespace sightline::model::readers {

/// How a material lays its texture on a mesh.
struct UvMapping {
    int set = 0; ///< The n of TEXCOORD_n.
    glm::dmat2 turnAndScale{1};
    glm::dvec2 offset{0};
};

/// Adds the document's materials in their order, with their base colour textures, and gives the mapping of each.
std::vector<UvMapping> addGltfMaterials(const tinygltf::Model& model, const std::filesystem::path& folder,
                                        LevelBuilder& builder);

} // namespace sightline::model::readers
