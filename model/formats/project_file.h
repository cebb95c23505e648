#pragma once

#include "model/document/project.h"
#include "rig/problems.h"

namespace sightline::model {

inline constexpr const char* projectFormat = "sightline-project";

/// Throws `FileError` for a file that cannot be understood. One with errors that the editor can mend is returned.
Project loadProject(const std::filesystem::path& path);

/// Likewise, for text that was read from `path`.
Project parseProject(const std::string& text, const std::filesystem::path& path);

/// Everything that is wrong with a project, its unknown keys included. It does not read the level.
core::Problems checkProject(const Project& project);

/// The absolute path of the folder that a file is in.
std::filesystem::path folderOf(const std::filesystem::path& file);

/// The same project, with its level named from another folder.
Project movedTo(Project project, const std::filesystem::path& folder);

/// The text to save in `folder`. It differs from what the project was read from only where the project does.
std::string projectText(const Project& project, const std::filesystem::path& folder);

/// Throws `FileError`.
void saveProject(const Project& project, const std::filesystem::path& path);

} // namespace sightline::model
