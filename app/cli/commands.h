#pragma once

#include "model/audit/audit.h"
#include "model/film/partings.h"
#include "model/project/project.h"

/// The commands of `sightline-cli`. Each throws `FileError` for a faulty input.
namespace sightline::app {

using std::filesystem::path;

/// The program's exit codes.
enum class Outcome : std::uint8_t { Success, Fault, WrongCall, Unfinished };

struct NewOptions {
    path level;
    path output;
    std::optional<double> scale;
    std::string up; ///< Empty for what the file declares.
    std::vector<double> spawn;
    path drawnAs;  ///< A file to draw in the level's place, or empty.
    path exportTo; ///< Where each save is to write the rig, or empty.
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
    path gltf;
    bool time = false;
};

struct PlayOptions {
    path project;
    path take;
    std::string spawn;
    path feed; ///< To write, or empty.
};

struct DiffOptions {
    path first;
    path second;
    path feed;
    path level; ///< A project to film both in, or empty.
    model::Tolerance tolerance;
    bool json = false;
};

struct MergeOptions {
    path base;
    path ours;
    path theirs;
    path output;
};

struct AuditCommand {
    path project;
    model::AuditOptions options;
    path feed;  ///< To judge in the walks' place, or empty.
    path fixed; ///< Where to write a mended project, or empty.
    std::optional<model::Shard> shard;
    std::vector<path> merged;
    path json;
    path junit;
    path html;
};

void createProject(const NewOptions& options);
void printInfo(const path& file);

/// Returns false if the file has errors.
bool check(const path& file);

/// Goes on after a project that fails, and then returns false.
bool exportProjects(const ExportOptions& options);
void replay(const ReplayOptions& options);
void play(const PlayOptions& options);
void exportBlockout(const path& project, const path& output);

void diff(const DiffOptions& options);

/// Returns false if there were conflicts, which have then gone our way.
bool merge(const MergeOptions& options);

/// An error that the project has not accepted is a fault.
Outcome audit(const AuditCommand& command);

} // namespace sightline::app
