#pragma once

#include "model/document/document.h"

namespace sightline::model {

/// The nodes that an object could follow, the best fit first. A camera is offered those of its zone too.
std::vector<core::Follows> nodesUnder(const Document& document, Id id);

/// Empty if the object follows no node.
std::string followedBy(const Project& project, Id id);

/// The cameras of a zone go with it, unless they follow a node of their own.
void setFollows(Project& project, Id id, const core::Follows& follows);

/// Has each object follow the first node under it. Returns how many found one.
std::size_t followNodesUnder(Document& document, const Ids& ids);

} // namespace sightline::model
