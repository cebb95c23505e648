#include "app/editor/film_command.h"
#include "model/formats/files.h"
#include "model/formats/project_file.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <fmt/format.h>

namespace sightline::app {
namespace {

using namespace model;

void waitForLevel(views::Workspace& workspace, const views::Studio& studio) {
    while (workspace.level.isLoading() || studio.isBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (!workspace.level.loaded().error.empty()) {
        throw std::runtime_error(workspace.level.loaded().error);
    }
}

void printWarnings(const std::filesystem::path& file, const core::Problems& problems) {
    for (const Problem& problem : problems) {
        fmt::print(stderr, "{}: warning: {}\n", file.string(), describe(problem));
    }
}

} // namespace

FilmCommand::FilmCommand(QCommandLineParser& parser) : parser_(parser) {
    parser.addOptions({{"film", "Write a video of this recording, and exit.", "FEED"},
                       {{"o", "output"}, "The video to write.", "FILE.mp4"},
                       {"size", "The video's size. By default, 1280x720.", "WxH", "1280x720"},
                       {"fps", "Its frames a second. By default, 30.", "N", "30"},
                       {"captions", "Write the shot's name and the time on it."},
                       {"smooth", "Smooth its edges, at up to four times the wait."}});
}

bool FilmCommand::isAsked() const {
    return std::ranges::any_of(std::array{"film", "output", "size", "fps", "captions", "smooth"},
                               [&](const char* name) { return parser_.isSet(name); });
}

std::optional<views::VideoOptions> FilmCommand::options() const {
    const QRegularExpressionMatch sides = QRegularExpression(R"(^(\d+)[xX×](\d+)$)").match(parser_.value("size"));
    const views::VideoOptions options{{sides.captured(1).toInt(), sides.captured(2).toInt()},
                                      parser_.value("fps").toInt(),
                                      parser_.isSet("captions"),
                                      parser_.isSet("smooth")};
    const auto isSound = [](int side) {
        return side % 2 == 0 && side >= views::VideoOptions::leastSide && side <= views::VideoOptions::mostSide;
    };
    const bool hasRate = options.rate >= 1 && options.rate <= 240;
    return isSound(options.size.width()) && isSound(options.size.height()) && hasRate ? std::optional(options)
                                                                                      : std::nullopt;
}

std::string FilmCommand::fault() const {
    if (!isAsked()) {
        return {};
    }
    if (!parser_.isSet("film") || !parser_.value("output").endsWith(".mp4", Qt::CaseInsensitive) ||
        parser_.positionalArguments().empty() || parser_.isSet("screenshot")) {
        return "A video is asked for as: sightline PROJECT --film FEED -o FILE.mp4";
    }
    return options() ? ""
                     : fmt::format("--size takes two even numbers from {} to {}, such as 1280x720, and --fps a whole "
                                   "number from 1 to 240.",
                                   views::VideoOptions::leastSide, views::VideoOptions::mostSide);
}

int FilmCommand::run(views::Workspace& workspace, views::Studio& studio) const {
    const std::filesystem::path projectPath = parser_.positionalArguments().front().toStdString();
    const std::filesystem::path feedPath = parser_.value("film").toStdString();
    const std::filesystem::path output = parser_.value("output").toStdString();
    const auto print = [printed = 0](double share) mutable {
        if (const int tenths = static_cast<int>(share * 10); std::exchange(printed, tenths) != tenths) {
            fmt::print(stderr, "Filming: {}%\n", tenths * 10);
        }
        return true;
    };
    try {
        views::requireFfmpeg(output);
        core::Problems warnings;
        const auto feed = std::make_shared<const Feed>(feedPath, warnings);
        printWarnings(feedPath, warnings);
        if (feed->lines().empty()) {
            throw FileError(feedPath, "it holds no updates");
        }
        workspace.document.open(loadProject(projectPath), projectPath);
        throwErrors(projectPath, workspace.document.problems());
        waitForLevel(workspace, studio);
        printWarnings(projectPath, workspace.display.standIns.problems());
        views::writeVideo(output, feed, options().value(), workspace.project(), workspace.level.geometry(), studio,
                          print);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}

} // namespace sightline::app
