#pragma once

#include "model/document/document.h"

namespace sightline::model {

/// The nodes that an object could follow, the largest first. A camera is offered those of its zone too.
std::vector<core::Follows> nodesUnder(const Document& document, Id id);

/// Empty if the object follows no node.
std::string followedBy(const Project& project, Id id);

/// Has each object follow the largest node under it, and the cameras of a zone go with the zone. Returns how many do.
std::size_t followNodesUnder(Document& document, const Ids& ids);

} // namespace sightline::model
