#pragma once

#include "model/level/readers/level_builder.h"

#include <assimp/scene.h>

namespace sightline::model::readers {

/// Adds the scene's materials and their textures. Gives the level's index for each, which is -1 for Assimp's default.
std::vector<int> addAssimpMaterials(const aiScene& scene, const std::filesystem::path& folder, LevelBuilder& builder);

} // namespace sightline::model::readers
