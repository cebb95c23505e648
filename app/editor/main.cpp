#include "app/editor/film_command.h"
#include "app/editor/main_window.h"
#include "app/editor/recovery.h"
#include "model/base/system.h"
#include "model/level/reader_process.h"
#include "views/base/theme.h"
#include "views/widgets/dialogs.h"

#include <QApplication>
#include <QCommandLineParser>

#include <QStandardPaths>
#include <clocale>
#include <iostream>

namespace {

using namespace sightline;

/// Saves the window once the level has loaded and every view has come to rest, and ends the program.
void takeScreenshot(app::MainWindow& window, views::Workspace& workspace, views::Studio& studio, const QString& path) {
    constexpr int restMilliseconds = 600;
    auto* timer = new QTimer(&window);
    timer->callOnTimeout([&, path, wasBusy = true]() mutable {
        const bool busy = workspace.levelImport.isReading() || workspace.level.isLoading() || studio.isBusy();
        if (std::exchange(wasBusy, busy) || busy) {
            return;
        }
        std::string fault = workspace.levelImport.error() + workspace.level.loaded().error;
        if (!window.grab().save(path, "PNG")) {
            fault = path.toStdString() + ": cannot be written";
        }
        std::cerr << fault << (fault.empty() ? "" : "\n");
        QApplication::exit(fault.empty() ? 0 : 1);
    });
    timer->start(restMilliseconds);
}

/// Qt ends the program with an abort if it finds no display, or none with a visual for OpenGL.
void explainFatal(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type != QtFatalMsg) {
        std::cerr << qFormatLogMessage(type, context, message).toStdString() << '\n';
        return;
    }
    std::cerr << "Sightline cannot start. It needs a display with OpenGL 3.3; sightline-cli needs none.\n";
    std::_Exit(1);
}

} // namespace

int main(int argc, char** argv) {
    model::openStandardStreams();
    model::readLevelsApart(argc, argv);
    views::Renderer::configureProcess();
    qInstallMessageHandler(explainFatal);
    const QApplication application(argc, argv);
    // Qt takes up the user's locale, in which the C library would read and write decimal commas.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("Sightline");
    QApplication::setApplicationName("Sightline");
    QApplication::setDesktopFileName("sightline");
    QApplication::setApplicationVersion(SIGHTLINE_VERSION);

    QCommandLineParser parser;
    const QCommandLineOption screenshot("screenshot", "Save the whole window once it is drawn, and exit.", "FILE.png");
    parser.setApplicationDescription("An editor for game cameras.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(screenshot);
    const app::FilmCommand film(parser);
    parser.addPositionalArgument("FILE", "A project, or a level to import. Without one, the sample opens.");
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        std::cerr << parser.errorText().toStdString() << '\n' << parser.helpText().toStdString();
        return 2;
    }
    parser.process(application);
    if (const std::string fault = film.fault(); !fault.empty()) {
        std::cerr << fault << '\n';
        return 2;
    }

    views::applyTheme();
    const auto complain = [&](const char* title, const char* message) {
        std::cerr << message << '\n';
        if (!parser.isSet(screenshot) && !film.isAsked()) {
            views::showError(nullptr, title, message);
        }
    };
    if (!views::Renderer::isAvailable()) {
        complain("Sightline cannot start", "Sightline needs OpenGL 3.3, which this display does not offer.");
        return 1;
    }
    qInstallMessageHandler(nullptr);
    views::Workspace workspace;
    views::Studio studio(workspace.document, workspace.level, workspace.tools, workspace.play, workspace.review,
                         workspace.auditor, workspace.coverage, workspace.display, workspace.viewer);
    if (film.isAsked()) {
        return film.run(workspace, studio);
    }
    app::MainWindow window(workspace, studio);
    window.files().openSample(app::samples.front());
    try {
        for (const QString& file : parser.positionalArguments()) {
            window.files().open(file.toStdString(), !parser.isSet(screenshot));
        }
    } catch (const std::exception& error) {
        complain("Not opened", error.what());
        if (parser.isSet(screenshot)) {
            return 1;
        }
    }
    if (parser.isSet(screenshot)) {
        window.show();
        takeScreenshot(window, workspace, studio, parser.value(screenshot));
        return QApplication::exec();
    }
    model::leaveConsole();
    window.restoreLayout();
    window.show();
    app::Recovery recovery(workspace.document, workspace.messages,
                           QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    recovery.offer(&window);
    return QApplication::exec();
}
