#pragma once

#include "model/project/objects.h"
#include "rig/problems.h"

#include <map>

/// Settings that come from elsewhere: from included projects, and from a shot's base.
namespace sightline::model {

struct Library {
    Project shared;                              ///< Only its shots, spans, cues and blends count.
    std::map<Id, std::filesystem::path> origins; ///< Each object's file.
    std::vector<std::filesystem::path> files;
    core::Problems problems;

    std::string originOf(Id id) const {
        return origins.at(id).filename().string();
    }
};

/// What makes one object hide another of its kind.
template <class T>
std::string identityOf(const T& item) {
    return labelOf(item);
}

inline std::string identityOf(const core::Cue& cue) {
    return cue.flag;
}

/// Gives a project another library, which may be null, and brings all that depends on it up to date.
void adoptLibrary(Project& project, std::shared_ptr<const Library> library);

/// Removes what is still as a new project has it and would hide the library's own.
void yieldUntouchedDefaults(Project& project);

/// After an edit: lists the shared objects that nothing hides, notes new overrides, and passes changes on from bases.
void settle(Project& project, const Project& before);

/// The project without its shared objects.
Project ownPart(Project project);

/// Empty if the includes share no shot.
std::string includedDefaultShot(const Project& project);

/// The shot that a shot is based on, or null. One that names itself means the included shot that it hides.
const core::Shot* baseOf(const Project& project, const core::Shot& shot);

/// The key paths of all the settings that a shot can take from a base.
core::Names inheritableKeys(const core::Shot& shot);

/// Gives the project an object of its own in place of a shared one. A shot keeps that one as its base.
Id overrideShared(Project& project, Id id);

void checkSharing(const Project& project, core::Problems& problems);

} // namespace sightline::model
