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
        // The index has no base for a file that both sides added.
        staged.base = staged.base.value_or("");
        return staged;
    }
    refuseWovenNamesakes(marked, path);
    marked.base = staged.base ? staged.base : marked.base;
    return marked;
}

struct Question {
    std::string place;
    QString first;
    QString second;
    bool suggestsSecond = false;
};

/// As "zones › hall › fade".
QString headingOf(const std::string& place) {
    static const QRegularExpression listed(R"re(^([^\[]*)\["(.*)"\]\.?(.*)$)re");
    const auto inWords = [](QString keys) { return keys.replace('.', " › ").replace('_', ' '); };
    const QString path = views::toQt(place).remove(QRegularExpression("^rig\\."));
    const QRegularExpressionMatch match = listed.match(path);
    if (!match.hasMatch()) {
        return inWords(path);
    }
    QStringList parts{inWords(match.captured(1)), match.captured(2), inWords(match.captured(3))};
    parts.removeAll("");
    return parts.join(" › ");
}

/// The places at which the second answer was chosen.
std::optional<std::set<std::string>> ask(QWidget* window, const QString& lead, const std::vector<Question>& questions) {
    std::set<std::string> places;
    if (window == nullptr || questions.empty()) {
        for (const Question& question : questions) {
            if (question.suggestsSecond) {
                places.insert(question.place);
            }
        }
        return places;
    }
    constexpr qsizetype mostLetters = 100;
    QDialog dialog(window);
    dialog.setWindowTitle("Merge");
    dialog.resize(620, 400);
    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    std::vector<QRadioButton*> seconds;
    for (const Question& question : questions) {
        auto* choice = new QWidget;
        auto* lines = new QVBoxLayout(choice);
        auto* first = new QRadioButton(views::literalText(question.first.left(mostLetters)));
        seconds.push_back(new QRadioButton(views::literalText(question.second.left(mostLetters))));
        lines->addWidget(views::plainLabel(headingOf(question.place), "heading"));
        lines->addWidget(first);
        lines->addWidget(seconds.back());
        (question.suggestsSecond ? seconds.back() : first)->setChecked(true);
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
    layout->addWidget(views::plainLabel(lead));
    layout->addWidget(scroll);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < questions.size(); ++index) {
        if (seconds[index]->isChecked()) {
            places.insert(questions[index].place);
        }
    }
    return places;
}

std::optional<std::set<std::string>> askAboutNamesakes(QWidget* window, const Merged& merged) {
    std::vector<Question> questions;
    questions.reserve(merged.namesakes.size());
    for (const std::string& place : merged.namesakes) {
        questions.push_back({place, "Each branch added one: keep both", "It is one object, which was moved"});
    }
    return ask(window, "The branches have these in different places, and the markers do not say why.", questions);
}

std::optional<std::set<std::string>> askAboutConflicts(QWidget* window, const Merged& merged) {
    std::vector<Question> questions;
    questions.reserve(merged.conflicts.size());
    for (const auto& [place, ours, theirs, isOnlyTheirs] : merged.conflicts) {
        // What is suggested loses nothing.
        questions.push_back({place, "Ours: " + views::toQt(ours), "Theirs: " + views::toQt(theirs), isOnlyTheirs});
    }
    return ask(window, "The branches disagree on these. All the rest has been merged.", questions);
}

} // namespace

std::optional<Merged> mergeMarkedFile(const std::string& text, const std::filesystem::path& path, QWidget* window) {
    const ConflictSides sides = versionsOf(text, path);
    const auto sameObjects = askAboutNamesakes(window, mergeProjects(sides, path));
    if (!sameObjects) {
        return std::nullopt;
    }
    const auto theirsWins = askAboutConflicts(window, mergeProjects(sides, path, {{}, *sameObjects}));
    return theirsWins ? std::optional(mergeProjects(sides, path, {*theirsWins, *sameObjects})) : std::nullopt;
}

} // namespace sightline::app
