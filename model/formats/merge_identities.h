#pragma once

#include "model/formats/json_writer.h"
#include "model/project/objects.h"

#include <map>
#include <nlohmann/json.hpp>

namespace sightline::model {

/// One of a project's lists of objects, as a file holds it.
struct StoredList {
    std::string keyPath;
    Json::json_pointer pointer;
    Kind kind;
    core::Object blank;

    /// Empty if the project has no such list.
    std::span<Json> itemsIn(Json& project) const;
};

const std::vector<StoredList>& storedLists();

/// Equal but for the order of keys.
bool isSameJson(const Json& a, const Json& b);

/// Gives each object of three versions of a project a token under `idKey`, which is the same for the same object
/// however it was renamed, and has references hold those tokens in place of names.
void markIdentities(Json& base, Json& ours, Json& theirs);

/// Calls `visit` with the kind of object that each reference names, and its text.
void forEachStoredReference(Json& project, const std::function<void(Kind, std::string&)>& visit);

/// Puts names back in place of tokens, and renames the later of two namesakes. Returns a note of each such.
core::Names restoreNames(Json& project);

} // namespace sightline::model
