#include "views/level_loader.h"

namespace sightline::views {
namespace {

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code missing;
    return a == b || equivalent(a, b, missing);
}

} // namespace

LevelLoader::LevelLoader(model::Document& document) : document_(document) {
    timer_.setInterval(30);
    timer_.callOnTimeout([this] { poll(); });
    document.opened.listen([this] { reload(); });
    document.changed.listen([this] { follow(); });
}

LevelLoader::~LevelLoader() {
    cancel();
    if (job_.valid()) {
        job_.wait();
    }
}

const std::shared_ptr<const model::Geometry>& LevelLoader::geometry() {
    if (!geometry_ || !geometry_->suits(document_.project())) {
        geometry_ = std::make_shared<const model::Geometry>(loaded_.level, document_.project());
    }
    return geometry_;
}

void LevelLoader::cancel() {
    cancelled_ = true;
}

void LevelLoader::reload() {
    loaded_ = {};
    geometry_.reset();
    jobPath_.clear();
    follow();
}

void LevelLoader::follow() {
    const model::Project& project = document_.project();
    if (isLoading()) {
        superseded_ = superseded_ || jobPath_.empty() || !isSameFile(jobPath_, project.levelPath());
        cancelled_ = cancelled_ || superseded_;
        return;
    }
    const bool sameFile = isSameFile(loaded_.path, project.levelPath());
    const model::LevelSettings& with = loaded_.settings;
    if (sameFile && placementOf(with) == placementOf(project.level) && with.rules == project.level.rules) {
        return;
    }
    Loaded next = sameFile ? loaded_ : Loaded();
    next.path = project.levelPath();
    next.settings = project.level;
    jobPath_ = next.path;
    cancelled_ = false;
    superseded_ = false;
    progress_ = 0;
    job_ = std::async(std::launch::async, [this, next] { return load(next); });
    timer_.start();
    progressed.send();
}

LevelLoader::Loaded LevelLoader::load(Loaded level) {
    constexpr double readingShare = 0.7;
    const auto report = [this](double share) {
        progress_ = share * readingShare;
        return !cancelled_;
    };
    try {
        if (!level.file && !level.path.empty()) {
            auto file = std::make_shared<const model::LevelFile>(model::readLevelFile(level.path, report));
            level.prepared = prepareLevel(*file, level.warnings);
            level.file = std::move(file);
        }
        progress_ = (1 + readingShare) / 2;
        level.level = level.file ? std::make_shared<const model::Level>(level.file, level.settings) : nullptr;
        level.error.clear();
    } catch (const model::Cancelled&) {
        level.error = level.path.string() + ": loading was cancelled";
    } catch (const std::exception& error) {
        level.error = error.what();
    }
    return level;
}

void LevelLoader::poll() {
    if (job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        progressed.send();
        return;
    }
    timer_.stop();
    Loaded result = job_.get();
    if (!superseded_) {
        loaded_ = std::move(result);
        geometry_.reset();
    }
    follow();
    progressed.send();
    if (!isLoading()) {
        finished.send();
    }
}

} // namespace sightline::views
