#pragma once

#include "tests/scratch.h"

#include <fmt/format.h>

namespace sightline {

/// Writes village.gltf: ground 100 m square, and a house 8 m square whose node has this pose and has its mesh in a
/// child. Both are flat squares.
inline std::filesystem::path writeVillage(const Scratch& scratch, const std::string& housePose, double scale = 1,
                                          const char* house = "House", double shade = 0.8) {
    const std::array<float, 18> corners{-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1};
    scratch.write("village.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    return scratch.write("village.gltf", fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}],
        "nodes": [{{"name": "Village", "scale": [{1}, {1}, {1}], "children": [1, 2]}},
                  {{"name": "Ground", "mesh": 0, "scale": [50, 1, 50]}},
                  {{"name": "{2}", {0}, "children": [3]}},
                  {{"name": "Floor", "mesh": 1, "translation": [0, 0.2, 0], "scale": [4, 1, 4]}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "material": 0}}]}},
                   {{"primitives": [{{"attributes": {{"POSITION": 0}}, "material": 1}}]}}],
        "materials": [{{"pbrMetallicRoughness": {{"baseColorFactor": [{3}, {3}, {3}, 1]}}}},
                      {{"pbrMetallicRoughness": {{"baseColorFactor": [0.8, 0, 0, 1]}}}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 72}}], "buffers": [{{"uri": "village.bin", "byteLength": 72}}]}})",
                                                     housePose, scale, house, shade));
}

} // namespace sightline
