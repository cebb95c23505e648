#pragma once

#include <QString>

#include <filesystem>

class QWidget;

/// Each returns an empty path if the user cancels.
namespace sightline::views {

std::filesystem::path askForLevel(QWidget* parent, const std::filesystem::path& folder);
std::filesystem::path askForProjectOrLevel(QWidget* parent, const std::filesystem::path& folder);

/// `suffix`, such as "rig.json", is added to a name that has none.
std::filesystem::path askWhereToWrite(QWidget* parent, const QString& title, const std::filesystem::path& proposal,
                                      const QString& suffix);

void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace sightline::views
