#pragma once

#include "model/formats/json_writer.h"
#include "rig/fields.h"

#include <set>

namespace sightline::model {

struct Guessing {
    bool mayHaveRemoved = true;
    std::set<std::string> sameObjects; ///< Places of namesakes that are known to be one object.
};

/// Stands in for a base that is not known: what the sides agree on, and a value of neither's wherever one may have
/// removed what the other has, so that a merge asks. Adds the places of namesakes that it takes for two objects.
Json guessAncestor(const Json& ours, const Json& theirs, const Guessing& guessing, core::Names& namesakes);

} // namespace sightline::model
