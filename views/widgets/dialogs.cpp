#include "views/widgets/dialogs.h"

#include "views/theme.h"

#include <QFileDialog>
#include <QMessageBox>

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

fs::path askForProjectOrLevel(QWidget* parent, const fs::path& folder) {
    return askForFile(parent, "Open", folder, "Projects and levels (*.sightline " + levelPatterns + ")");
}

fs::path askWhereToWrite(QWidget* parent, const QString& title, const fs::path& proposal, const QString& suffix) {
    QFileDialog dialog(parent, title, toQt(proposal.parent_path().string()), "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(toQt(proposal.filename().string()));
    return answerOf(dialog);
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    QMessageBox box(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace sightline::views
