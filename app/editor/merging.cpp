#include "app/editor/merging.h"
#include "model/formats/project_file.h"
#include "views/base/theme.h"
#include "views/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QProcess>
#include <QRadioButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSet>
#include <QVBoxLayout>

namespace sightline::app {
namespace {

using namespace model;

/// Stage 1 is the base, 2 is ours and 3 theirs.
std::optional<std::string> versionInIndex(const std::filesystem::path& path, int stage) {
    QProcess git;
    git.setWorkingDirectory(views::toQt(folderOf(path).string()));
    git.start("git", {"cat-file", "--filters", QString(":%1:./").arg(stage) + views::toQt(path.filename().string())});
    const bool isFound = git.waitForFinished() && git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0;
    return isFound ? std::optional(git.readAllStandardOutput().toStdString()) : std::nullopt;
}

/// Without regard to how they end, or to whether the last one does.
QSet<QString> linesOf(const ConflictSides& sides) {
    const QString text = views::toQt(sides.ours + "\n" + sides.theirs);
    const QStringList lines = text.split(QRegularExpression("[\\r\\n]"), Qt::SkipEmptyParts);
    return {lines.begin(), lines.end()};
}

/// The markers' sides each hold what merged cleanly of the other, and mostly lack a base. Git's index has the true
/// versions, which serve unless someone has since written in the file.
ConflictSides versionsOf(const std::string& text, const std::filesystem::path& path) {
    ConflictSides marked = sidesOf(text);
    ConflictSides staged{versionInIndex(path, 2).value_or(""), versionInIndex(path, 3).value_or(""),
                         versionInIndex(path, 1)};
    if (linesOf(staged).contains(linesOf(marked))) {
        return staged;
    }
    marked.base = staged.base ? staged.base : marked.base;
    return marked;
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
    const ConflictSides sides = versionsOf(text, path);
    Merged merged = mergeProjects(sides, path);
    if (merged.conflicts.empty() || window == nullptr) {
        return merged;
    }
    const std::optional<std::set<std::string>> theirsWins = askAboutConflicts(window, merged.conflicts);
    return theirsWins ? std::optional(mergeProjects(sides, path, *theirsWins)) : std::nullopt;
}

} // namespace sightline::app
