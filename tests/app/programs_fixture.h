#pragma once

#include "model/formats/project_file.h"
#include "tests/scratch.h"

#include <QProcess>
#include <nlohmann/json.hpp>

namespace sightline {

/// Runs the built programs in a folder of their own.
class Programs : public testing::Test {
protected:
    int run(const QString& program, const QStringList& arguments) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(variables);
        if (!program.endsWith("/sightline")) {
            environment.remove("DISPLAY");
        }
        environment.insert("XDG_CONFIG_HOME", textOf(scratch.folder));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(textOf(scratch.folder));
        process.start(program, arguments);
        process.waitForFinished(120000);
        output = process.readAllStandardOutput().toStdString();
        messages = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    int cli(const QStringList& arguments) {
        return run(SIGHTLINE_PROGRAMS "/sightline-cli", arguments);
    }

    nlohmann::json lastLine() const {
        return nlohmann::json::parse(output.substr(output.rfind('\n', output.size() - 2) + 1));
    }

    model::Project project(const char* name) const {
        return model::loadProject(scratch.folder / name);
    }

    const QString sample = textOf(samplePath);
    QProcessEnvironment variables; ///< Beside those of the tests.
    Scratch scratch;
    std::string output;
    std::string messages;
};

} // namespace sightline
