#include "views/controllers/disk_watcher.h"

#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/base/system.h"
#include "model/formats/conflict_markers.h"
#include "model/project/sharing.h"

#include <QFile>

#include <set>

namespace sightline::views {

namespace fs = std::filesystem;

DiskWatcher::DiskWatcher(model::Document& document, LevelLoader& level) : document_(document), level_(level) {
    // A file is left alone until its writer has paused. If that was too soon, the rest is another change.
    constexpr int quietMilliseconds = 300;
    quiet_.setSingleShot(true);
    quiet_.setInterval(quietMilliseconds);
    quiet_.callOnTimeout([this] { check(); });
    QObject::connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, [this] { quiet_.start(); });
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, &quiet_, [this] {
        if (!quiet_.isActive()) {
            quiet_.start();
        }
    });
    document.opened.listen(this, [this] {
        stamps_.clear();
        setConflict({});
    });
    document.changed.listen(
        this, [this, ties = std::tuple(fs::path(), model::LevelSettings(), core::Names())]() mutable {
            const model::Project& project = document_.project();
            if (ties != std::tie(document_.path(), project.level, project.team.include) || stamps_.empty()) {
                ties = {document_.path(), project.level, project.team.include};
                watch();
            }
            if (!conflict_.empty() && !document_.isModified() && !document_.isChangedOnDisk()) {
                setConflict({});
            }
        });
}

std::map<fs::path, DiskWatcher::Role> DiskWatcher::filesToWatch() const {
    const model::Project& project = document_.project();
    std::map<fs::path, Role> files;
    for (const model::LevelSource& source : project.levelSources()) {
        files[source.path] = Role::Level;
        // A glTF's buffers and an OBJ's materials lie beside it.
        const std::string kind = core::lowerCase(source.path.extension().string());
        for (const fs::path& entry : model::entriesOf(source.path.parent_path())) {
            const std::string other = core::lowerCase(entry.extension().string());
            if ((kind == ".gltf" && other == ".bin") || (kind == ".obj" && other == ".mtl")) {
                files[entry] = Role::Level;
            }
        }
    }
    for (const fs::path& file : project.library ? project.library->files : std::vector<fs::path>()) {
        files[file] = Role::Library;
    }
    if (!document_.path().empty()) {
        files[model::fullPath(document_.path())] = Role::Project;
    }
    return files;
}

/// Folders are watched too, because most programs save by replacing a file.
void DiskWatcher::watch() {
    QStringList paths;
    for (const auto& [file, role] : filesToWatch()) {
        stamps_.try_emplace(file, model::stampOf(file));
        fs::path folder = file.parent_path();
        while (!model::isOnDisk(folder) && folder.has_relative_path()) {
            folder = folder.parent_path();
        }
        paths << QString::fromStdString(folder.generic_string())
              << QString::fromStdString((model::isOnDisk(file) ? file : folder).generic_string());
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (paths.removeAll(path) == 0) {
            watcher_.removePath(path);
        }
    }
    paths.removeDuplicates();
    paths.removeAll("");
    for (const QString& path : paths) {
        // Windows will not watch a long path, and Linux only so many. Those are looked at again and again.
        if (!watcher_.addPath(path)) {
            quiet_.start();
        }
    }
}

void DiskWatcher::check() {
    if (document_.isDragging()) {
        quiet_.start();
        return;
    }
    std::set<Role> changed;
    for (const auto& [file, role] : filesToWatch()) {
        const model::FileStamp now = model::stampOf(file);
        if (now != stamps_[file] && role == Role::Level && model::isOpenForWriting(file)) {
            quiet_.start();
        } else if (std::exchange(stamps_[file], now) != now) {
            changed.insert(role);
        }
    }
    if (changed.contains(Role::Level)) {
        level_.reloadIfWhole();
    }
    document_.lookForFile();
    if (changed.contains(Role::Library)) {
        document_.reloadLibrary();
        reloaded.send();
    }
    if (changed.contains(Role::Project) && document_.isDeleted()) {
        setConflict({});
        deleted.send();
    } else if (changed.contains(Role::Project) && !document_.isChangedOnDisk()) {
        setConflict({});
    } else if (changed.contains(Role::Project) && document_.isModified()) {
        setConflict("Another program has changed this project, and you have unsaved work.");
    } else if (changed.contains(Role::Project)) {
        reloadProject();
    }
    watch();
}

void DiskWatcher::reloadProject() {
    try {
        document_.reload();
        setConflict({});
        reloaded.send();
    } catch (const model::FileError& error) {
        const std::string cause = error.what();
        setConflict("Another program has changed this project, and it cannot be read yet. " +
                    cause.substr(0, cause.find('\n')));
    }
}

bool DiskWatcher::hasConflictMarkers() const {
    QFile file(document_.path());
    return !conflict_.empty() && file.open(QIODevice::ReadOnly) &&
           model::hasConflictMarkers(file.readAll().toStdString());
}

void DiskWatcher::keepOwn() {
    document_.markModified();
    setConflict({});
}

void DiskWatcher::setConflict(std::string conflict) {
    conflict_ = std::move(conflict);
    conflictChanged.send();
}

} // namespace sightline::views
