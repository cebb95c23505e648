#pragma once

#include "model/document/document.h"
#include "model/level/geometry.h"
#include "views/background.h"
#include "views/render/renderer.h"

namespace sightline::views {

/// Keeps the document's level loaded, in the background. It reads files again only if their list changes, or it is told
/// to.
class LevelLoader {
public:
    explicit LevelLoader(model::Document& document);

    struct Loaded {
        std::vector<model::LevelSource> sources;
        model::LevelSettings settings;
        std::shared_ptr<const model::LevelFile> file;
        std::shared_ptr<const PreparedLevel> prepared;
        std::shared_ptr<const model::Level> level;
        std::vector<std::string> warnings; ///< Of its textures.
        std::string error;
    };

    const Loaded& loaded() const {
        return loaded_;
    }

    /// What is loaded so far, with the blockout as it is now.
    const std::shared_ptr<const model::Geometry>& geometry();

    bool isLoading() const {
        return job_.isBusy();
    }

    /// From 0 to 1.
    double progress() const {
        return progress_;
    }

    /// Stops the job. The level then counts as one that could not be read.
    void cancel();

    /// The level stays as it is until its files have been read again, and also if they cannot be.
    void reload();

    model::Notifier progressed;
    model::Notifier finished;

private:
    void follow();
    void start(bool rereads);
    void finish(Loaded level);

    model::Document& document_;
    Loaded loaded_;
    std::shared_ptr<const model::Geometry> geometry_;
    bool geometryMayBeStale_ = true;
    model::LevelSettings wanted_;
    std::vector<model::LevelSource> wantedSources_;
    bool rereads_ = false;
    double progress_ = 0;
    QObject guiThread_;
    Background job_;
};

} // namespace sightline::views
