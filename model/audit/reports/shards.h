#pragma once

#include "model/audit/audit.h"

#include <filesystem>

namespace sightline::model {

/// What one job of a build farm saw, as text for `mergeShards`.
std::string shardJson(const Audit& audit, const Shard& shard, const Observations& seen);
/// Adds up the files of all an audit's shards. Throws `FileError` if any is missing, doubled or of another audit.
Observations mergeShards(const Audit& audit, const std::vector<std::filesystem::path>& files);

} // namespace sightline::model
