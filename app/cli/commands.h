#pragma once

#include "model/document/project.h"

/// The commands of `sightline-cli`. Each throws `FileError` for a faulty input.
namespace sightline::app {

using std::filesystem::path;

struct NewOptions {
    path level;
    path output;
    double scale = 1;
    std::string up = "y";
    std::vector<double> spawn;
    bool force = false;
};

struct ExportOptions {
    std::vector<path> projects;
    path output; ///< A file for one project, a folder for any number, or empty for each project's own choice.
    bool check = false;
};

struct ReplayOptions {
    path source;
    path feed;
    path rig;
    bool time = false;
};

void createProject(const NewOptions& options);
void printInfo(const path& file);

/// Returns false if the file has errors.
bool check(const path& file);

/// Goes on after a project that fails, and then returns false.
bool exportProjects(const ExportOptions& options);
void replay(const ReplayOptions& options);
void play(const path& project, const path& take, const std::string& spawn);

} // namespace sightline::app
