#pragma once

#include "model/document/document.h"
#include "model/tools/handles.h"

namespace sightline::model {

/// The name, material and tags of the part or shape under a pixel, or empty.
std::string describeSurface(const Sight& sight, const dvec2& pixel);

/// Gives a tag to the part or shape under a pixel, or takes it away. Returns what it did.
std::string brushTag(Document& document, const Sight& sight, const dvec2& pixel, const std::string& tag);

} // namespace sightline::model
