#pragma once

#include "model/film/film.h"

namespace sightline::model {

/// A glTF file with one camera, animated from one moment to another. A lens that changes is animated with
/// KHR_animation_pointer, which a reader may ignore. glTF has no lens shift.
std::string cameraPathGltf(const Film& film, std::size_t first, std::size_t last);

} // namespace sightline::model
