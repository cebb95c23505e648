#include "app/editor/main_window.h"

#include "app/editor/actions.h"
#include "app/editor/play_actions.h"
#include "app/editor/status_line.h"
#include "app/editor/welcome_bar.h"
#include "views/panels/panels.h"
#include "views/viewport/camera_view.h"
#include "views/viewport/viewports.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>

namespace sightline::app {

MainWindow::MainWindow(views::Workspace& workspace, views::Studio& studio)
    : workspace_(workspace), files_(workspace, this) {
    resize(QSize(1600, 950).boundedTo(screen()->availableSize() - QSize(0, 30)));

    QToolBar* tools = addToolBar("Tools");
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    tools->toggleViewAction()->setVisible(false);
    files_.addActions(menuBar()->addMenu("&File"), tools);
    tools->addSeparator();
    const QList<QAction*> selectionActions = addEditActions(workspace, menuBar()->addMenu("&Edit"), tools);
    tools->addSeparator();
    addCreateActions(workspace, menuBar()->addMenu("&Add"), tools);
    tools->addSeparator();
    QMenu* viewMenu = menuBar()->addMenu("&View");
    addViewActions(workspace, viewMenu, tools);
    viewMenu->addSeparator();
    tools->addSeparator();
    QAction* tour = addPlayActions(workspace, files_, menuBar()->addMenu("&Play"), tools);
    setCentralWidget(views::makeViewports(workspace, studio, makeWelcomeBar(workspace, files_, tour)));
    addHelpActions(menuBar()->addMenu("&Help"), this);
    addDocks(studio, viewMenu, selectionActions);
    fillStatusLine(statusBar(), workspace);

    workspace.document.changed.listen([this] {
        setWindowTitle(files_.projectName() + (workspace_.document.isModified() ? "*" : "") + " – Sightline");
    });
    // A tool's keys, such as Enter and Esc, go to the viewport.
    workspace.tools.changed.listen([this, last = workspace.tools.tool()]() mutable {
        if (std::exchange(last, workspace_.tools.tool()) != workspace_.tools.tool()) {
            centralWidget()->setFocus();
        }
    });
    workspace.document.opened.listen([this] { centralWidget()->setFocus(); });
}

void MainWindow::addDocks(views::Studio& studio, QMenu* menu, const QList<QAction*>& selectionActions) {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    QDockWidget* outliner = addDock("Outliner", views::makeOutliner(workspace_), Qt::LeftDockWidgetArea, menu);
    addDock("Palette", views::makePalette(workspace_), Qt::LeftDockWidgetArea, menu);
    QDockWidget* camera = addDock("Camera", new views::CameraView(workspace_, studio), Qt::RightDockWidgetArea, menu);
    QDockWidget* inspector = addDock("Inspector", views::makeInspector(workspace_), Qt::RightDockWidgetArea, menu);
    QDockWidget* spans = addDock("Vertical span", views::makeSpanPanel(workspace_), Qt::BottomDockWidgetArea, menu);
    QDockWidget* blends = addDock("Blends", views::makeBlendPanel(workspace_), Qt::BottomDockWidgetArea, menu);
    QDockWidget* problems = addDock("Problems", views::makeProblemList(workspace_), Qt::BottomDockWidgetArea, menu);
    outliner->widget()->addActions(selectionActions);
    workspace_.renameAsked.listen([outliner] { outliner->show(); });
    tabifyDockWidget(spans, blends);
    tabifyDockWidget(blends, problems);
    spans->raise();
    resizeDocks({outliner, inspector}, {210, 336}, Qt::Horizontal);
    resizeDocks({camera, inspector, spans}, {215, height() - 315, height() / 4}, Qt::Vertical);

    workspace_.document.selected.listen([this, spans] {
        if (model::findIn(workspace_.project().rig.spans, workspace_.document.selection()) != nullptr) {
            spans->raise();
        }
    });
    const auto showErrors = [this, problems] {
        if (!workspace_.level.loaded().error.empty() || core::hasErrors(workspace_.document.problems())) {
            problems->show();
            problems->raise();
        }
    };
    workspace_.document.opened.listen(showErrors);
    workspace_.level.finished.listen(showErrors);
}

QDockWidget* MainWindow::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area, QMenu* menu) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setWidget(panel);
    connect(panel, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
    addDockWidget(area, dock);
    menu->addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    workspace_.play.stop();
    event->setAccepted(files_.mayDiscard());
}

} // namespace sightline::app
