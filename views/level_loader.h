#pragma once

#include "model/document/document.h"
#include "model/level/geometry.h"
#include "views/render/renderer.h"

#include <QTimer>

#include <atomic>
#include <future>

namespace sightline::views {

/// Keeps the document's level loaded, in the background. It reads the file again only if its path changes.
class LevelLoader {
public:
    explicit LevelLoader(model::Document& document);
    ~LevelLoader();

    struct Loaded {
        std::filesystem::path path;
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
        return job_.valid();
    }

    /// From 0 to 1.
    double progress() const {
        return progress_;
    }

    /// Stops the job. The level then counts as one that could not be read.
    void cancel();

    void reload();

    model::Notifier progressed;
    model::Notifier finished;

private:
    void follow();
    void poll();
    Loaded load(Loaded level);

    model::Document& document_;
    Loaded loaded_;
    std::shared_ptr<const model::Geometry> geometry_;
    std::atomic<double> progress_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::filesystem::path jobPath_;
    bool superseded_ = false;
    std::future<Loaded> job_;
    QTimer timer_;
};

} // namespace sightline::views
