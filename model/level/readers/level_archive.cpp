#include "model/level/readers/level_archive.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

// Each binding names every member, so that one that is added and not listed here does not compile.

namespace glm {

template <class Archive, length_t Size, class Number>
void serialize(Archive& archive, vec<Size, Number>& vector) {
    archive(cereal::binary_data(&vector, sizeof vector));
}

template <class Archive>
void serialize(Archive& archive, dmat4x3& matrix) {
    archive(cereal::binary_data(&matrix, sizeof matrix));
}

} // namespace glm

namespace sightline::model {

template <class Archive>
void serialize(Archive& archive, Texture& texture) {
    auto& [name, bytes] = texture;
    archive(name, bytes);
}

template <class Archive>
void serialize(Archive& archive, Material& material) {
    auto& [name, color, texture, alpha, alphaCutoff, wrap] = material;
    archive(name, color, texture, alpha, alphaCutoff, wrap);
}

template <class Archive>
void serialize(Archive& archive, LevelMesh& mesh) {
    auto& [material, positions, normals, uvs, colors, indices] = mesh;
    archive(material, positions, normals, uvs, colors, indices);
}

template <class Archive>
void serialize(Archive& archive, Part& part) {
    auto& [node, mesh, solid, copies, drawn, collides, standsFor, tags, tagged, source] = part;
    archive(node, mesh, solid, copies, drawn, collides, standsFor, tags, tagged, source);
}

template <class Archive>
void serialize(Archive& archive, LevelNode& node) {
    auto& [path, transform, source] = node;
    archive(path, transform, source);
}

template <class Archive>
void serialize(Archive& archive, LevelCamera& camera) {
    auto& [name, position, direction, fov, source] = camera;
    archive(name, position, direction, fov, source);
}

template <class Archive>
void serialize(Archive& archive, LevelSpawn& spawn) {
    auto& [position, forward, source] = spawn;
    archive(position, forward, source);
}

template <class Archive>
void serialize(Archive& archive, Placing& placing) {
    auto& [scale, up, turn] = placing;
    archive(scale, up, turn);
}

template <class Archive>
void serialize(Archive& archive, LevelFile& level) {
    auto& [parts, meshes, materials, textures, warnings, cameras, spawn, declared, doubtedSources, nodes] = level;
    archive(parts, meshes, materials, textures, warnings, cameras, spawn, declared, doubtedSources, nodes);
}

void readers::writeArchive(std::ostream& stream, const LevelFile& level) {
    cereal::BinaryOutputArchive archive(stream);
    archive(level);
}

LevelFile readers::readArchive(std::istream& stream) {
    LevelFile level;
    cereal::BinaryInputArchive archive(stream);
    archive(level);
    return level;
}

} // namespace sightline::model
