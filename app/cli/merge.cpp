#include "model/formats/merge.h"
#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"

#include <fmt/format.h>

namespace sightline::app {
namespace {

using namespace model;

/// Each is read by itself first, so that a fault is told with its own file's name.
std::string readVersion(const path& file) {
    std::string text = readJsonFile(file);
    parseProjectWith(text, file, [](const Project& /*project*/) { return nullptr; });
    return text;
}

} // namespace

bool merge(const MergeOptions& options) {
    const bool hasBase = !readJsonFile(options.base).empty();
    const Merged merged = mergeProjects(
        {readVersion(options.ours), readVersion(options.theirs), hasBase ? readVersion(options.base) : ""},
        options.output);
    writeAtomically(options.output, merged.text);
    for (const std::string& note : merged.notes) {
        fmt::print(stderr, "{}\n", note);
    }
    for (const MergeConflict& conflict : merged.conflicts) {
        fmt::print(stderr, "conflict: {}: ours is {}, and theirs is {}; ours was kept\n", conflict.place, conflict.ours,
                   conflict.theirs);
    }
    return merged.conflicts.empty();
}

} // namespace sightline::app
