#pragma once

#include "model/level/readers/files.h"

#include <tiny_gltf.h>

namespace sightline::model::readers {

/// Parses glTF or GLB and loads its buffers. Images keep only their name and their `uri` or `bufferView`.
/// No index in the result is negative, other than -1 for none, but any may be too large.
tinygltf::Model loadGltfDocument(const std::filesystem::path& folder, const Bytes& content);

} // namespace sightline::model::readers
