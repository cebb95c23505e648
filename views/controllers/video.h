#pragma once

#include "views/controllers/studio.h"

namespace sightline::views {

struct VideoOptions {
    static constexpr int leastSide = 16;
    static constexpr int mostSide = 4096;

    QSize size{1280, 720}; ///< Both sides are even. A film of another shape has bars.
    int rate = 30;
    bool captions = false; ///< The shot's name and the time.
    bool smooth = false;   ///< Each frame is drawn twice as large, and so takes up to four times as long.
    std::optional<Review::Range> range{};
};

/// Throws `FileError`, naming `path`, if FFmpeg cannot be found.
void requireFfmpeg(const std::filesystem::path& path);

/// Films a feed with the project's rig, as MP4. Returns false if it was stopped. Throws `FileError`. In either case
/// the file is as it was.
bool writeVideo(const std::filesystem::path& path, const std::shared_ptr<const model::Feed>& feed,
                const VideoOptions& options, const model::Project& project,
                const std::shared_ptr<const model::Geometry>& geometry, Studio& studio,
                const model::Progress& progress);

/// What the player saw at the moment of a fault, on the screen that showed it.
QImage pictureOfEvidence(const model::Evidence& evidence, const Rig& rig, const model::Audit& audit, QSize within,
                         Studio& studio);

} // namespace sightline::views
