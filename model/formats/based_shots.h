#pragma once

#include "model/document/sharing.h"
#include "model/formats/json_writer.h"

/// A shot with a base, as a project's file holds it: only what it sets itself.
namespace sightline::model {

/// A project's JSON in which each such shot says its kind, on which its other keys depend.
Json withInheritedKinds(Json project, const Library* library);

/// Notes which keys each such shot has in the JSON that it was read from.
void noteOverrides(const Json& project, std::vector<core::Shot>& shots);

Json overridesOf(const core::Shot& shot);

} // namespace sightline::model
