#pragma once

#include <QStringList>

#include <filesystem>

class QWidget;

/// Those that ask for a path return an empty one if the user cancels.
namespace sightline::views {

std::filesystem::path askForLevel(QWidget* parent, const std::filesystem::path& folder);
std::filesystem::path askForTake(QWidget* parent, const std::filesystem::path& folder);
std::filesystem::path askForFeed(QWidget* parent, const std::filesystem::path& folder);
std::filesystem::path askForProject(QWidget* parent, const std::filesystem::path& folder);
std::filesystem::path askForProjectOrLevel(QWidget* parent, const std::filesystem::path& folder);

/// `suffix`, such as "rig.json", is added to a name that has none.
std::filesystem::path askWhereToWrite(QWidget* parent, const QString& title, const std::filesystem::path& proposal,
                                      const QString& suffix);

/// The index of the chosen answer, or -1 for Cancel. The first answer is the default.
int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers);

void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace sightline::views
