#pragma once

#include "model/project/project.h"

namespace sightline::model {

/// What these add is named after `stem`, so that its names do not depend on what was added elsewhere.

/// Adds a tracking camera at each place. Returns their names.
core::Names addTrackingCameras(Project& project, const std::vector<dvec3>& places, const std::string& stem,
                               const std::string& folder);
/// Adds a best-of, which gives way before the player notices that a camera has lost them. Returns its name.
std::string addBestOf(Project& project, const core::Names& shots, const std::string& stem);
/// Wherever a shot is asked for, these cameras then stand in when they see better.
void addUnderstudies(Project& project, const std::string& shot, const std::vector<dvec3>& places);

} // namespace sightline::model
