#include "views/level_loader.h"

#include "model/level/level_files.h"

namespace sightline::views {
namespace {

using model::LevelSource;

bool areSameFiles(const std::vector<LevelSource>& a, const std::vector<LevelSource>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const LevelSource& one, const LevelSource& other) {
        std::error_code missing;
        return one.use == other.use && (one.path == other.path || equivalent(one.path, other.path, missing));
    });
}

LevelLoader::Loaded load(LevelLoader::Loaded level, bool rereads, const model::Progress& progress) {
    constexpr double readingShare = 0.6;
    level.error.clear();
    try {
        if ((rereads || !level.file) && !level.sources.empty()) {
            const auto report = [&](double share) { return progress(share * readingShare); };
            auto file = std::make_shared<const model::LevelFile>(readLevelFiles(level.sources, report));
            level.warnings.clear();
            level.prepared = prepareLevel(*file, level.warnings);
            level.file = std::move(file);
        }
        if (progress((1 + readingShare) / 2)) {
            level.level = level.file ? std::make_shared<const model::Level>(level.file, level.settings) : nullptr;
        }
    } catch (const std::exception& error) {
        level.error = error.what();
    }
    return level;
}

} // namespace

LevelLoader::LevelLoader(model::Document& document) : document_(document) {
    document.opened.listen([this] {
        loaded_ = {};
        geometry_.reset();
        job_.cancel();
        wanted_ = {};
        wantedSources_.clear();
        follow();
    });
    document.changed.listen([this] { follow(); });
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
    start(true);
}

void LevelLoader::follow() {
    geometryMayBeStale_ = true;
    const model::Project& project = document_.project();
    if (project.level == wanted_) {
        return;
    }
    const bool sameFiles = areSameFiles(wantedSources_, project.levelSources());
    if (!sameFiles || placementOf(wanted_) != placementOf(project.level) || wanted_.rules != project.level.rules) {
        start(rereads_ && isLoading());
    }
    wanted_ = project.level;
}

void LevelLoader::start(bool rereads) {
    wanted_ = document_.project().level;
    wantedSources_ = document_.project().levelSources();
    rereads_ = rereads;
    Loaded next = areSameFiles(loaded_.sources, wantedSources_) ? loaded_ : Loaded();
    next.sources = wantedSources_;
    next.settings = wanted_;
    progress_ = 0;
    job_.start([this, next, rereads](const std::atomic<bool>& cancelled) -> Background::Finish {
        const auto report = [&](double share) {
            if (!cancelled) {
                QMetaObject::invokeMethod(&guiThread_, [this, share] {
                    progress_ = share;
                    progressed.send();
                });
            }
            return !cancelled;
        };
        return [this, level = load(next, rereads, report)] { finish(level); };
    });
    progressed.send();
}

void LevelLoader::finish(Loaded level) {
    loaded_ = std::move(level);
    progressed.send();
    finished.send();
}

} // namespace sightline::views
