#pragma once

#include "model/level/readers/progress_meter.h"

#include <tiny_gltf.h>

namespace sightline::model::readers {

/// Replaces each view that has EXT_meshopt_compression with a plain one.
void unpackMeshopt(tinygltf::Model& model, ProgressMeter& progress);

} // namespace sightline::model::readers
