#pragma once

#include "views/controllers/video.h"
#include "views/workspace/workspace.h"

#include <QCommandLineParser>

namespace sightline::app {

/// `sightline PROJECT --film FEED -o FILE.mp4`, which opens no window.
class FilmCommand {
public:
    explicit FilmCommand(QCommandLineParser& parser);

    bool isAsked() const;
    /// What is wrong with the call, or empty.
    std::string fault() const;
    /// Returns the program's exit code.
    int run(views::Workspace& workspace, views::Studio& studio) const;

private:
    std::optional<views::VideoOptions> options() const;

    QCommandLineParser& parser_;
};

} // namespace sightline::app
