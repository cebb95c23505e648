#pragma once

#include "model/document/document.h"
#include "model/level/geometry.h"
#include "views/base/background.h"
#include "views/render/renderer.h"

namespace sightline::views {

/// Keeps the document's level loaded, in the background. It reads files again only if their list changes, or it is told
/// to.
class LevelLoader : public model::Listener {
public:
    explicit LevelLoader(model::Document& document);

    struct Loaded {
        std::vector<model::LevelSource> sources;
        model::LevelSettings settings;
        std::shared_ptr<const model::LevelFile> file;
        std::shared_ptr<const PreparedLevel> prepared;
        LevelLook look; ///< What it is prepared for: its own materials.
        std::shared_ptr<const model::Level> level;
        std::shared_ptr<const model::LevelNodes> nodes;
        std::vector<std::string> warnings; ///< Of its textures.
        std::string error;
    };

    const Loaded& loaded() const {
        return loaded_;
    }

    /// The level, and the project in it, before its files were last read again.
    struct Earlier {
        std::shared_ptr<const PreparedLevel> prepared;
        std::shared_ptr<const model::Geometry> geometry;
        model::Project project;
    };

    /// Only while `reread` is being sent.
    const Earlier& earlier() const {
        return earlier_;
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

    /// Likewise, and also if they seem to be only partly written.
    void reloadIfWhole();

    /// Spares the project that is opened next from reading these files again.
    void offer(std::vector<model::LevelSource> sources, std::shared_ptr<const model::LevelFile> file);

    /// When a job reads the files.
    enum class Reading : std::uint8_t { IfMissing, IfWhole, Always };

    model::Notifier progressed;
    model::Notifier finished;
    model::Notifier reread; ///< After `finished`.

private:
    void follow();
    void start(Reading reading);
    void finish(Loaded level);

    model::Document& document_;
    Loaded loaded_;
    Loaded offered_;
    Earlier earlier_;
    std::shared_ptr<const model::Geometry> geometry_;
    bool geometryMayBeStale_ = true;
    model::LevelSettings wanted_;
    std::vector<model::LevelSource> wantedSources_;
    Reading reading_ = Reading::IfMissing;
    double progress_ = 0;
    QObject guiThread_;
    Background job_;
};

} // namespace sightline::views
