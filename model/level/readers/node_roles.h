#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/level/level_file.h"

namespace sightline::model::readers {

inline constexpr std::size_t noNode = static_cast<std::size_t>(-1);

/// A node of any format. It comes after its parent, and after its earlier siblings.
struct Node {
    std::string name;
    std::size_t parent = noNode;
    bool hidden = false;
    bool isLodGroup = false; ///< Its children are its levels of detail, the finest first.
    std::optional<std::vector<std::string>> tags{};
    std::string meshName{};
    std::size_t copies = 0; ///< Of its mesh, if it has one.
    std::optional<Transform> transform{};
};

enum class SolidShape : std::uint8_t { Triangles, Hull, Sphere, Capsule };

/// What an engine's importer makes of a node's mesh.
struct Role {
    bool drawn = true;
    bool collides = true;
    SolidShape shape = SolidShape::Triangles;
    std::size_t standsFor = noNode; ///< The node in whose place it collides.
};

/// By Unreal's collision prefixes, Godot's import suffixes, levels of detail, and what is hidden.
std::vector<Role> rolesOf(const std::vector<Node>& nodes);

/// Tags as they are typed into one text field: "foliage, no_camera", or a list in brackets and quotes.
std::vector<std::string> tagsInText(const std::string& text);

} // namespace sightline::model::readers
