#include "views/widgets/dialogs.h"

#include "model/base/disk.h"
#include "views/base/theme.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sightline::views {
namespace {

namespace fs = std::filesystem;

const QString levelPatterns = "*.gltf *.glb *.obj *.fbx";

fs::path answerOf(QFileDialog& dialog) {
    return dialog.exec() == QDialog::Accepted ? fs::path(dialog.selectedFiles().front().toStdString()) : fs::path();
}

fs::path askForFile(QWidget* parent, const QString& title, const fs::path& folder, const QString& filter) {
    QFileDialog dialog(parent, title, toQt(folder.string()), filter + ";;All files (*)");
    dialog.setFileMode(QFileDialog::ExistingFile);
    return answerOf(dialog);
}

} // namespace

fs::path askForLevel(QWidget* parent, const fs::path& folder) {
    return askForFile(parent, "Choose a level", folder, "Levels (" + levelPatterns + ")");
}

fs::path askForProject(QWidget* parent, const fs::path& folder) {
    return askForFile(parent, "Choose a project", folder, "Projects (*.sightline)");
}

fs::path askForTake(QWidget* parent, const fs::path& folder) {
    return askForFile(parent, "Choose a take", folder, "Takes (*.jsonl)");
}

fs::path askForFeed(QWidget* parent, const fs::path& folder) {
    return askForFile(parent, "Choose a recording", folder, "Feeds (*.jsonl)");
}

fs::path askForProjectOrLevel(QWidget* parent, const fs::path& folder) {
    return askForFile(parent, "Open", folder, "Projects and levels (*.sightline " + levelPatterns + ")");
}

fs::path askWhereToWrite(QWidget* parent, const QString& title, const fs::path& proposal, const QString& suffix) {
    QFileDialog dialog(parent, title, toQt(proposal.parent_path().string()), "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog's own default suffix is not added to a name with a dot in it, such as "town v1.2".
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(toQt(proposal.filename().string()));
    fs::path path = answerOf(dialog);
    if (!path.empty() && !toQt(path.string()).endsWith("." + suffix.section('.', -1), Qt::CaseInsensitive)) {
        path += "." + suffix.toStdString();
    }
    const QString question = "“" + toQt(path.filename().string()) + "” already exists. Replace it?";
    return !model::isOnDisk(path) || ask(parent, title, question, {"Replace"}) == 0 ? path : fs::path();
}

int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::NoIcon, title, question, answers.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(icon("exclamation-triangle-fill", theme::warning).pixmap(32));
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    }
    box.setDefaultButton(static_cast<QPushButton*>(buttons.value(0)));
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    ask(parent, title, message, {});
}

} // namespace sightline::views
