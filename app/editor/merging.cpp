#include "app/editor/merging.h"
#include "model/formats/project_file.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QProcess>
#include <QRadioButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace sightline::app {
namespace {

using namespace model;

/// Git's usual markers leave out what both sides began from, but its index holds that.
std::optional<std::string> baseInIndex(const std::filesystem::path& path) {
    QProcess git;
    git.setWorkingDirectory(views::toQt(folderOf(path).string()));
    git.start("git", {"cat-file", "blob", views::toQt(":1:./" + path.filename().string())});
    const bool isFound = git.waitForFinished() && git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0;
    return isFound ? std::optional(git.readAllStandardOutput().toStdString()) : std::nullopt;
}

/// The places at which theirs wins.
std::optional<std::set<std::string>> askAboutConflicts(QWidget* window, const std::vector<MergeConflict>& conflicts) {
    constexpr qsizetype mostLetters = 90;
    QDialog dialog(window);
    dialog.setWindowTitle("Merge");
    dialog.resize(620, 400);
    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    std::vector<QRadioButton*> theirs;
    for (const MergeConflict& conflict : conflicts) {
        auto* choice = new QWidget;
        auto* lines = new QVBoxLayout(choice);
        auto* ours = new QRadioButton(views::literalText("Ours: " + views::toQt(conflict.ours).left(mostLetters)));
        theirs.push_back(
            new QRadioButton(views::literalText("Theirs: " + views::toQt(conflict.theirs).left(mostLetters))));
        lines->addWidget(views::plainLabel(views::toQt(conflict.place), "heading"));
        lines->addWidget(ours);
        lines->addWidget(theirs.back());
        ours->setChecked(true);
        column->addWidget(choice);
    }
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(rows);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(views::plainLabel("Both branches changed these. All the rest has been merged."));
    layout->addWidget(scroll);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    std::set<std::string> places;
    for (std::size_t index = 0; index < conflicts.size(); ++index) {
        if (theirs[index]->isChecked()) {
            places.insert(conflicts[index].place);
        }
    }
    return places;
}

} // namespace

std::optional<Merged> mergeMarkedFile(const std::string& text, const std::filesystem::path& path, QWidget* window) {
    ConflictSides sides = sidesOf(text);
    sides.base = sides.base ? sides.base : baseInIndex(path);
    Merged merged = mergeProjects(sides, path);
    if (merged.conflicts.empty() || window == nullptr) {
        return merged;
    }
    const std::optional<std::set<std::string>> theirsWins = askAboutConflicts(window, merged.conflicts);
    return theirsWins ? std::optional(mergeProjects(sides, path, *theirsWins)) : std::nullopt;
}

} // namespace sightline::app
