#pragma once

#include <cstdint>
#include <span>

namespace sightline::model::readers {

struct GltfChunks {
    std::span<const std::uint8_t> json;
    std::span<const std::uint8_t> binary; ///< Empty unless the file is a GLB that has one.
};

/// Finds the chunks of a GLB. Any other content is all JSON.
GltfChunks splitGltf(std::span<const std::uint8_t> content);

} // namespace sightline::model::readers
