#pragma once

#include "model/base/placing.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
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
    enum class Wrap : std::uint8_t { Repeat, Mirror, Clamp };

    std::string name;
    glm::vec4 color{1}; ///< Linear.
    int texture = -1;   ///< Index into `LevelFile::textures`, or -1.
    Alpha alpha = Alpha::Opaque;
    float alphaCutoff = 0.5F;
    std::array<Wrap, 2> wrap{}; ///< Of the texture, along u and v.
};

/// Triangles of one material, in coordinates of their own. Any number of parts may show them.
struct LevelMesh {
    int material = -1; ///< Index into `LevelFile::materials`, or -1.
    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> normals;     ///< One for each position, or none.
    std::vector<glm::vec2> uvs;         ///< Likewise. (0, 0) is the image's top left.
    std::vector<glm::vec4> colors;      ///< Likewise. Linear.
    std::vector<std::uint32_t> indices; ///< Three to a triangle, all in range.

    std::size_t triangles() const {
        return indices.size() / 3;
    }
};

/// Three axes and a position.
using Transform = glm::dmat4x3;

/// A mirror turns a triangle inside out, and swapping two corners turns it back.
inline bool mirrors(const Transform& transform) {
    return glm::determinant(glm::dmat3(transform)) < 0;
}

/// What turns normals when `transform` moves points. Unlike the inverse transpose, it exists for a flattened mesh.
inline glm::dmat3 normalTransform(const Transform& transform) {
    const glm::dmat3 cofactors(glm::cross(transform[1], transform[2]), glm::cross(transform[2], transform[0]),
                               glm::cross(transform[0], transform[1]));
    return mirrors(transform) ? -cofactors : cofactors;
}

/// What one node shows of one material, and what its file says of it.
struct Part {
    std::string node;              ///< Node names from the root down, joined by '/'.
    std::size_t mesh = 0;          ///< Index into `LevelFile::meshes`.
    std::size_t solid = 0;         ///< Likewise, of what collides: the same mesh, or a hull of it.
    std::vector<Transform> copies; ///< From the mesh to the file. A node with instances has one for each.
    bool drawn = true;
    bool collides = true;
    std::string standsFor{}; ///< The node in whose place it collides, if any.
    std::vector<std::string> tags{};
    std::string tagged{};   ///< The node that those tags are on.
    std::size_t source = 0; ///< Which of a level's files it is from.
};

/// Something that an artist has named and placed. It may have no mesh of its own.
struct LevelNode {
    std::string path;                     ///< As `Part::node`.
    std::optional<Transform> transform{}; ///< To the file. OBJ has none.
    std::size_t source = 0;
};

/// A camera with perspective that the artist left in the file.
struct LevelCamera {
    std::string name;
    glm::dvec3 position{0};
    glm::dvec3 direction{0, 0, -1};
    double fov = 60;
    std::size_t source = 0;
};

/// Where the file says that play starts.
struct LevelSpawn {
    glm::dvec3 position{0};
    glm::dvec3 forward{0, 0, -1};
    std::size_t source = 0;
};

/// A level as its file holds it: in the file's own coordinates, whatever unit and axis it declares.
struct LevelFile {
    std::vector<Part> parts;
    std::vector<LevelMesh> meshes;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<std::string> warnings{}; ///< What was left out, such as a missing texture.
    std::vector<LevelCamera> cameras{};
    std::optional<LevelSpawn> spawn{};
    std::optional<Placing> declared{};         ///< By the first file. OBJ declares nothing.
    std::vector<std::size_t> doubtedSources{}; ///< The files that end as if they were still being written.
    std::vector<LevelNode> nodes{};
};

/// One warning for them all, which says that they are `fault`.
std::string texturesWarning(const std::vector<std::string>& names, const char* fault);

/// Hears how far a job is, from 0 to 1, and returns false to stop it.
using Progress = std::function<bool(double)>;

/// Thrown by a job whose `Progress` returned false.
struct Cancelled : std::exception {};

/// Whether the name ends as a level's does: .gltf, .glb, .obj or .fbx, in any letter case.
bool isLevelFile(const std::filesystem::path& path);

/// Reads a level with at least one triangle, all finite, in this process. Throws `FileError` or `Cancelled`.
LevelFile readLevelFile(const std::filesystem::path& path, const Progress& progress = {});

} // namespace sightline::model
