#include "views/controllers/level_import.h"

#include "model/base/disk.h"
#include "model/formats/files.h"
#include "model/level/level_files.h"
#include "model/level/spawn_finder.h"
#include "model/project/edits.h"
#include "model/scene/placement.h"

namespace sightline::views {

using namespace model;

LevelImport::LevelImport(Document& document, LevelLoader& level, Toolbox& tools)
    : document_(document), level_(level), tools_(tools) {
    document.opened.listen(this, [this] {
        isUnderWay_ = false;
        stopReading();
    });
    level.finished.listen(this, [this] {
        if (isUnderWay_ && level_.loaded().level) {
            placeSpawn();
        }
    });
}

void LevelImport::read(const std::filesystem::path& path, const std::function<void(const File&)>& use) {
    progress_ = 0;
    error_.clear();
    job_.start([this, path, use](const std::atomic<bool>& cancelled) -> Background::Finish {
        const auto report = [&](double share) {
            QMetaObject::invokeMethod(&guiThread_, [this, share] {
                progress_ = share;
                progressed.send();
            });
            return !cancelled;
        };
        try {
            return [this, use, file = std::make_shared<const LevelFile>(readLevelFiles({{path}}, report))] {
                progressed.send();
                use(file);
            };
        } catch (const std::exception& error) {
            return [this, cause = std::string(error.what())] {
                error_ = cause;
                progressed.send();
                failed.send();
            };
        }
    });
    progressed.send();
}

void LevelImport::stopReading() {
    job_.cancel();
    progressed.send();
}

void LevelImport::begin(const std::filesystem::path& path, const std::function<bool()>& mayReplace) {
    read(path, [=, this](const File& file) {
        if (mayReplace()) {
            open(path, file);
        }
    });
}

void LevelImport::addFile(const std::filesystem::path& path) {
    read(path, [=, this](const File& file) {
        const File& level = level_.loaded().file;
        const bool hasFirst = level && !document_.project().level.file.empty();
        const std::optional<Placing> ofFirst = hasFirst ? level->declared : std::nullopt;
        document_.add("Add level file", [&](Project& project) {
            const std::string name = project.folder.empty() ? path.string() : pathFrom(project.folder, path);
            return addExtraFile(project, name, file->declared, ofFirst);
        });
    });
}

void LevelImport::open(const std::filesystem::path& path, const File& file) {
    Project imported = newProject();
    imported.folder = fullPath(path).parent_path();
    imported.level.file = path.filename().string();
    imported.level.place(file->declared.value_or(Placing()));
    level_.offer(imported.levelSources(), file);
    document_.open(imported, {});
    isUnderWay_ = true;
    foundSpawn_ = false;
    foundAt_ = imported.spawn;
    foundWith_ = imported.level;
    toggled.send();
}

void LevelImport::confirm() {
    isUnderWay_ = false;
    document_.markModified();
    document_.select(fixed::nothing);
    toggled.send();
}

/// The figure keeps its place in the level through a small change of scale, so that sizes can be compared, and through
/// any change if the designer put it there.
void LevelImport::placeSpawn() {
    const Placing now = document_.project().level;
    const double ratio = now.scale / foundWith_.scale;
    const bool comparable = foundSpawn_ && now.up == foundWith_.up && ratio >= 0.5 && ratio <= 2;
    Spawn spawn = document_.project().spawn;
    if (comparable || spawn != foundAt_) {
        const glm::dmat3 change = now.matrix() * glm::inverse(foundWith_.matrix());
        spawn.position = tidy(change * spawn.position);
        foundAt_ = document_.project().spawn == foundAt_ ? spawn : foundAt_;
    } else {
        const Geometry& geometry = *level_.geometry();
        const std::optional<Spawn> found = findSpawn(geometry);
        const Bounds& busy = geometry.busyBounds();
        foundSpawn_ = found.has_value();
        foundAt_ = found.value_or(Spawn{tidy(dvec3(busy.center().x, busy.max.y, busy.center().z))});
        spawn = foundAt_;
    }
    foundWith_ = now;
    tools_.cancel();
    document_.edit(label, [&](Project& edited) { edited.spawn = spawn; }, "import");
}

} // namespace sightline::views
