#include "app/editor/review_actions.h"
#include "model/audit/reports/reports.h"
#include "model/base/file_error.h"
#include "model/formats/files.h"
#include "views/base/theme.h"
#include "views/widgets/dialogs.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace sightline::app {
namespace {

using namespace model;
using views::Workspace;

void saveReport(Workspace& workspace, const Files& files, QWidget* window) {
    const std::string name = files.projectName().toStdString();
    const std::filesystem::path path =
        views::askWhereToWrite(window, "Save the report", files.folder() / (name + ".audit.html"), "html");
    if (path.empty()) {
        return;
    }
    try {
        const Audit& audit = *workspace.auditor.audit();
        const Report& report = workspace.auditor.report();
        writeAtomically(path, reportHtml(audit, report, saveEvidence(audit, report, name, path), name));
        workspace.messages.say("Saved " + path.string());
    } catch (const FileError& error) {
        views::showError(window, "Not saved", error.what());
    }
}

void tellIfRefused(Workspace& workspace, const std::string& refusal) {
    if (!refusal.empty()) {
        workspace.messages.refuse(refusal);
    }
}

} // namespace

QToolBar* addAuditActions(Workspace& workspace, Files& files, QMenu* menu, QToolBar* toolBar, QToolBar* timelineBar) {
    views::Auditor& auditor = workspace.auditor;
    QToolBar* bar = makeSlimBar();
    QAction* run = addCommand(
        menu, {"&Audit", "shield-check", Qt::Key_F9, "Search the level for camera faults, or stop searching."}, [&] {
            if (auditor.isRunning()) {
                auditor.cancel();
            } else {
                tellIfRefused(workspace, auditor.start());
            }
        });
    QAction* judge = addCommand(menu,
                                {"Audit This Recor&ding",
                                 "shield-check",
                                 {"Shift+F9"},
                                 "Search the timeline's recording, or the linked game, for camera faults and jitter."},
                                [&] { tellIfRefused(workspace, auditor.startOnRecording()); });
    QAction* fix = addCommand(
        menu,
        {"&Fix All…", "wrench", {}, "Search for small changes that mend the findings, and show each before and after."},
        [&] { tellIfRefused(workspace, auditor.searchForFixes()); });
    QAction* heat = addToggle(
        menu, {"&Heat Map", "fire", {}, "Colour the ground where the audit found faults."}, auditor.reported,
        [&] { return auditor.showsHeat(); }, [&] { auditor.setShowsHeat(!auditor.showsHeat()); });
    QAction* report = addCommand(menu,
                                 {"Save &Report…",
                                  "file-earmark-arrow-down",
                                  {},
                                  "Write the findings as a page with a map, and their recordings beside it."},
                                 [&, bar] { saveReport(workspace, files, bar); });
    bar->addActions({run, fix, heat, report});
    timelineBar->addSeparator();
    timelineBar->addAction(judge);
    static_cast<QToolButton*>(bar->widgetForAction(fix))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar->addAction(run);
    for (QToolBar* holder : {bar, toolBar}) {
        static_cast<QToolButton*>(holder->widgetForAction(run))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    const auto update = [=, &auditor, &workspace] {
        judge->setEnabled(workspace.review.feed() != nullptr);
        fix->setEnabled(!auditor.report().findings.empty() && !auditor.report().isOfRecording);
        run->setText(auditor.isRunning() ? "Cancel &Audit" : "&Audit");
        heat->setEnabled(auditor.audit() != nullptr);
        report->setEnabled(auditor.audit() != nullptr);
    };
    auditor.progressed.listen(bar, update);
    auditor.reported.listen(bar, update);
    workspace.review.opened.listen(bar, update);
    update();
    return bar;
}

} // namespace sightline::app
