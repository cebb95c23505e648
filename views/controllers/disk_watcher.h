#pragma once

#include "model/base/disk.h"
#include "views/controllers/level_loader.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace sightline::views {

/// Takes up the project, its included projects and its level when other programs change them.
class DiskWatcher : public model::Listener {
public:
    DiskWatcher(model::Document& document, LevelLoader& level);

    /// Why the project's file has not been taken up though it has changed, or empty.
    const std::string& conflict() const {
        return conflict_;
    }

    /// Takes it up in spite of unsaved work, which undo brings back.
    void reloadProject();

    /// Stops telling of this change.
    void keepOwn();

    bool hasConflictMarkers() const;

    model::Notifier mergeAsked; ///< By the user, of a file that has conflict markers.
    model::Notifier conflictChanged;
    model::Notifier reloaded;
    model::Notifier deleted; ///< The project's file.

private:
    enum class Role : std::uint8_t { Project, Library, Level };

    std::map<std::filesystem::path, Role> filesToWatch() const;
    void watch();
    void check();
    void setConflict(std::string conflict);

    model::Document& document_;
    LevelLoader& level_;
    std::map<std::filesystem::path, model::FileStamp> stamps_;
    std::string conflict_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace sightline::views
