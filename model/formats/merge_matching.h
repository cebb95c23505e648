#pragma once

#include "model/formats/json_writer.h"
#include "model/project/objects.h"

namespace sightline::model {

/// A token is a name, and after this whatever else it needs to be unique.
inline constexpr char tokenMark = '\1';

/// The keys that tell an object from the others of its list.
core::Names namingKeysOf(Kind kind);

/// Gives each object in three versions of one list a token, under `idKey`. Files hold no ids, so an object is known
/// again by its name and its content. Namesakes that both sides added get the same token.
void markList(Kind kind, std::span<Json> base, std::span<Json> ours, std::span<Json> theirs);

} // namespace sightline::model
