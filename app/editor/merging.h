#pragma once

#include "model/formats/merge.h"

class QWidget;

namespace sightline::app {

/// Merges a file that has git's conflict markers, and asks about what both sides changed. With no `window` ours wins,
/// unless only theirs has the thing. Nothing if the user cancels. Throws `FileError`.
std::optional<model::Merged> mergeMarkedFile(const std::string& text, const std::filesystem::path& path,
                                             QWidget* window);

} // namespace sightline::app
