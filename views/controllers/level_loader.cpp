#include "views/controllers/level_loader.h"

#include "model/base/disk.h"
#include "model/base/file_error.h"
#include "model/level/level_files.h"
#include "views/controllers/level_look.h"

namespace sightline::views {
namespace {

using model::LevelSource;

bool areSameFiles(const std::vector<LevelSource>& a, const std::vector<LevelSource>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const LevelSource& one, const LevelSource& other) {
        return one.use == other.use && (one.path == other.path || model::areSameFile(one.path, other.path));
    });
}

std::size_t trianglesOf(const model::LevelFile& file, std::size_t source) {
    std::size_t triangles = 0;
    for (const model::Part& part : file.parts) {
        triangles += part.source == source ? file.meshes[part.mesh].triangles() : 0;
    }
    return triangles;
}

void read(LevelLoader::Loaded& level, LevelLoader::Reading reading, const model::Progress& progress) {
    auto file = std::make_shared<const model::LevelFile>(readLevelFiles(level.sources, progress));
    for (const std::size_t source : file->doubtedSources) {
        if (reading == LevelLoader::Reading::IfWhole && level.file &&
            trianglesOf(*file, source) < trianglesOf(*level.file, source)) {
            throw model::FileError(level.sources[source].path,
                                   "it has shrunk, and ends as if it were still being written");
        }
    }
    level.file = std::move(file);
    level.prepared.reset();
    level.nodes.reset();
}

void prepare(LevelLoader::Loaded& level) {
    level.level = std::make_shared<const model::Level>(level.file, level.settings);
    if (!level.nodes) {
        level.nodes = std::make_shared<const model::LevelNodes>(*level.file, level.sources);
    }
    LevelLook look = lookOf(*level.level, model::Shading::Materials, {});
    if (!level.prepared) {
        level.warnings.clear();
        level.prepared = decodeTextures(*level.file, level.warnings);
        level.look = {};
    }
    if (look != level.look) {
        level.prepared = restyleLevel(*level.prepared, *level.file, look);
        level.look = std::move(look);
    }
}

LevelLoader::Loaded load(LevelLoader::Loaded before, LevelLoader::Reading reading, const model::Progress& progress) {
    constexpr double readingShare = 0.6;
    before.error.clear();
    LevelLoader::Loaded level = before;
    try {
        if ((reading != LevelLoader::Reading::IfMissing || !level.file) && !level.sources.empty()) {
            read(level, reading, [&](double share) { return progress(share * readingShare); });
        }
        if (level.file && progress((1 + readingShare) / 2)) {
            prepare(level);
        }
        return level;
    } catch (const std::exception& error) {
        before.error = error.what();
        return before;
    }
}

} // namespace

LevelLoader::LevelLoader(model::Document& document) : document_(document) {
    document.opened.listen(this, [this] {
        loaded_ = std::exchange(offered_, {});
        geometry_.reset();
        job_.cancel();
        wanted_ = {};
        wantedSources_.clear();
        follow();
    });
    document.changed.listen(this, [this] { follow(); });
}

const std::shared_ptr<const model::Geometry>& LevelLoader::geometry() {
    const bool mayBeStale = std::exchange(geometryMayBeStale_, false);
    if (!geometry_ || geometry_->level() != loaded_.level.get() ||
        (mayBeStale && !geometry_->suits(document_.project()))) {
        geometry_ = std::make_shared<const model::Geometry>(loaded_.level, document_.project(), geometry_.get());
    }
    return geometry_;
}

void LevelLoader::cancel() {
    if (isLoading()) {
        job_.cancel();
        Loaded level = loaded_;
        level.error = "Loading the level was cancelled. File > Reload Level tries again";
        finish(std::move(level));
    }
}

void LevelLoader::reload() {
    start(Reading::Always);
}

void LevelLoader::reloadIfWhole() {
    start(Reading::IfWhole);
}

void LevelLoader::offer(std::vector<LevelSource> sources, std::shared_ptr<const model::LevelFile> file) {
    offered_.sources = std::move(sources);
    offered_.file = std::move(file);
}

void LevelLoader::follow() {
    geometryMayBeStale_ = true;
    const model::Project& project = document_.project();
    if (project.level == wanted_) {
        return;
    }
    const bool sameFiles = areSameFiles(wantedSources_, project.levelSources());
    if (!sameFiles || wanted_.placements() != project.level.placements() || wanted_.rules != project.level.rules) {
        start(isLoading() ? reading_ : Reading::IfMissing);
    }
    wanted_ = project.level;
}

void LevelLoader::start(Reading reading) {
    wanted_ = document_.project().level;
    wantedSources_ = document_.project().levelSources();
    reading_ = reading;
    Loaded next = areSameFiles(loaded_.sources, wantedSources_) ? loaded_ : Loaded();
    next.sources = wantedSources_;
    next.settings = wanted_;
    progress_ = 0;
    job_.start([this, next, reading](const std::atomic<bool>& cancelled) -> Background::Finish {
        const auto report = [&](double share) {
            if (!cancelled) {
                QMetaObject::invokeMethod(&guiThread_, [this, share] {
                    progress_ = share;
                    progressed.send();
                });
            }
            return !cancelled;
        };
        return [this, level = load(next, reading, report)] { finish(level); };
    });
    progressed.send();
}

void LevelLoader::finish(Loaded level) {
    const bool isReread =
        loaded_.level && level.level && level.file != loaded_.file && areSameFiles(level.sources, loaded_.sources);
    if (isReread) {
        earlier_ = {loaded_.prepared, geometry(), document_.project()};
    }
    loaded_ = std::move(level);
    document_.takeNodes(loaded_.nodes);
    progressed.send();
    finished.send();
    if (isReread) {
        reread.send();
        earlier_ = {};
    }
}

} // namespace sightline::views
