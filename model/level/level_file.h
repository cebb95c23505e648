#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace sightline::model {

/// An image as it was stored (PNG, JPEG, WebP, ...). Only the views decode it.
struct Texture {
    std::string name;
    std::vector<std::uint8_t> bytes;
};

struct Material {
    enum class Alpha : std::uint8_t { Opaque, Mask, Blend };

    std::string name;
    glm::vec4 color{1}; ///< Linear.
    int texture = -1;   ///< Index into `LevelFile::textures`, or -1.
    Alpha alpha = Alpha::Opaque;
    float alphaCutoff = 0.5F;
};

/// The triangles of one node that share one material, with every transform applied.
struct Part {
    std::string node;     ///< Node names from the root down, joined by '/'.
    int material = -1;    ///< Index into `LevelFile::materials`, or -1.
    glm::dvec3 origin{0}; ///< Positions are relative to this, so that floats stay exact far from zero.
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;     ///< One for each position, or none.
    std::vector<glm::vec2> uvs;         ///< Likewise. (0, 0) is the image's top left.
    std::vector<glm::vec4> colors;      ///< Likewise. Linear.
    std::vector<std::uint32_t> indices; ///< Three to a triangle, all in range.
    bool drawn = true;
    bool collides = true;
};

/// A camera with perspective that the artist left in the file.
struct LevelCamera {
    std::string name;
    glm::dvec3 position{0};
    glm::dvec3 direction{0, 0, -1};
    double fov = 60;
};

/// A level as its file holds it: in the file's own coordinates, whatever unit and axis it declares.
struct LevelFile {
    std::vector<Part> parts;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<std::string> warnings; ///< What was left out, such as a missing texture.
    std::vector<LevelCamera> cameras{};
};

/// Hears how far a job is, from 0 to 1, and returns false to stop it.
using Progress = std::function<bool(double)>;

/// Thrown by a job whose `Progress` returned false.
struct Cancelled : std::exception {};

/// Whether the name ends as a level's does: .gltf, .glb, .obj or .fbx, in any letter case.
bool isLevelFile(const std::filesystem::path& path);

/// Reads a level with at least one triangle, all finite. Throws `FileError` or `Cancelled`.
LevelFile readLevelFile(const std::filesystem::path& path, const Progress& progress = {});

} // namespace sightline::model
