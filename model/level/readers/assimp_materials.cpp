#include "model/level/readers/assimp_materials.h"

#include <span>

namespace sightline::model::readers {
namespace {

int addTexture(const aiScene& scene, const aiMaterial& material, const std::filesystem::path& folder,
               LevelBuilder& builder) {
    aiString path;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &path) != AI_SUCCESS &&
        material.GetTexture(aiTextureType_BASE_COLOR, 0, &path) != AI_SUCCESS) {
        return -1;
    }
    const std::string name = path.C_Str();
    return builder.addTexture(name, name, [&]() -> std::optional<Bytes> {
        // With no height, a texture is an image file and its width is the length. FBX embeds no other kind.
        const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str());
        if (embedded == nullptr || embedded->mHeight != 0) {
            return readReferencedFile(folder, name);
        }
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(embedded->pcData);
        return Bytes(bytes, bytes + embedded->mWidth);
    });
}

Material convert(const aiMaterial& source, int texture) {
    // In modelling tools a texture replaces the diffuse colour, which Maya then writes as black.
    aiColor3D color(1, 1, 1);
    if (texture < 0) {
        source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    }
    float opacity = 1;
    source.Get(AI_MATKEY_OPACITY, opacity);

    Material material;
    material.name = source.GetName().C_Str();
    material.color = glm::vec4(color.r, color.g, color.b, opacity);
    material.texture = texture;
    if (opacity < 1) {
        material.alpha = Material::Alpha::Blend;
    } else if (source.GetTextureCount(aiTextureType_OPACITY) > 0) {
        material.alpha = Material::Alpha::Mask;
    }
    return material;
}

} // namespace

std::vector<int> addAssimpMaterials(const aiScene& scene, const std::filesystem::path& folder, LevelBuilder& builder) {
    std::vector<int> indices;
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        if (source->GetName() == aiString(AI_DEFAULT_MATERIAL_NAME)) {
            indices.push_back(-1);
        } else {
            const int texture = addTexture(scene, *source, folder, builder);
            indices.push_back(builder.addMaterial(convert(*source, texture)));
        }
    }
    return indices;
}

} // namespace sightline::model::readers
