#pragma once

#include "model/level/readers/progress_meter.h"

#include <tiny_gltf.h>

namespace sightline::model::readers {

/// Gives each primitive that has KHR_draco_mesh_compression plain accessors.
void unpackDraco(tinygltf::Model& model, ProgressMeter& progress);

} // namespace sightline::model::readers
