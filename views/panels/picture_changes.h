#pragma once

#include "views/controllers/studio.h"

namespace sightline::views {

/// Shows each camera whose picture differs from what it was in an earlier level, before and after.
void showPictureChanges(QWidget* parent, const std::string& changes, const LevelLoader::Earlier& earlier,
                        const model::Project& project, LevelLoader& level, Studio& studio);

} // namespace sightline::views
