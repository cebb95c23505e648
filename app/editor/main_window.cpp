#include "app/editor/main_window.h"

#include "app/editor/actions.h"
#include "app/editor/play_actions.h"
#include "app/editor/review_actions.h"
#include "app/editor/status_line.h"
#include "app/editor/theatre.h"
#include "app/editor/welcome_bar.h"
#include "views/input/place_shortcuts.h"
#include "views/panels/panels.h"
#include "views/viewport/camera_view.h"
#include "views/workspace/viewports.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace sightline::app {

MainWindow::MainWindow(views::Workspace& workspace, views::Studio& studio)
    : workspace_(workspace),
      files_(workspace.document, workspace.level, workspace.play, workspace.levelImport, workspace.messages, this) {
    const QSize fitting = QSize(1600, 950).boundedTo(screen()->availableSize() - QSize(0, 30));
    resize(fitting);

    QToolBar* tools = addToolBar("Tools");
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    tools->toggleViewAction()->setVisible(false);
    files_.addActions(menuBar()->addMenu("&File"), tools);
    tools->addSeparator();
    QToolBar* sceneBar = makeSlimBar();
    QMenu* editMenu = menuBar()->addMenu("&Edit");
    const QList<QAction*> selectionActions = addEditActions(workspace, editMenu, tools);
    editMenu->addSeparator();
    addCommandPalette(workspace.document, workspace.viewer, workspace.commands, editMenu, menuBar());
    tools->addSeparator();
    addCreateActions(workspace, menuBar()->addMenu("&Add"), tools);
    addCinemaActions(workspace, menuBar()->addMenu("&Cinema"), tools);
    tools->addSeparator();
    QMenu* arrangeMenu = menuBar()->addMenu("A&rrange");
    addViewActions(workspace, menuBar()->addMenu("&View"), tools, sceneBar);
    addArrangeActions(workspace, arrangeMenu, sceneBar);
    tools->addSeparator();
    QMenu* playMenu = menuBar()->addMenu("&Play");
    QAction* tour = addPlayActions(workspace, files_, playMenu, tools);
    setCentralWidget(views::makeViewports(workspace, studio,
                                          makeWelcomeBar(workspace.document, workspace.play, files_, tour), sceneBar));
    addTheatre(this, workspace.play, playMenu, tools);
    QMenu* reviewMenu = menuBar()->addMenu("Rev&iew");
    QToolBar* recordingBar = addRecordingActions(workspace, files_, reviewMenu);
    reviewMenu->addSeparator();
    QToolBar* auditBar = addAuditActions(workspace, files_, reviewMenu, tools, recordingBar);
    reviewMenu->addSeparator();
    addVideoExport(workspace, studio, files_, reviewMenu, recordingBar);
    addReviewExport(workspace, studio, files_, reviewMenu);
    addDocks(studio, menuBar()->addMenu("&Window"), selectionActions, {auditBar, recordingBar});
    findChild<QWidget*>("scene view")->addActions(selectionActions);
    addHelpActions(menuBar()->addMenu("&Help"), this);
    desk_.emplace(workspace);
    fillStatusLine(statusBar(), workspace.document, workspace.level, workspace.tools, workspace.play,
                   workspace.levelImport, workspace.messages);

    views::takeShortcutsByPlace(this);
    workspace.document.changed.listen(this, [this] {
        setWindowTitle(files_.projectName() + (workspace_.document.isModified() ? "*" : "") + " – Sightline");
    });
    // A tool's keys, such as Enter and Esc, go to the viewport.
    workspace.tools.changed.listen(this, [this, last = &workspace.tools.tool()]() mutable {
        if (std::exchange(last, &workspace_.tools.tool()) != &workspace_.tools.tool()) {
            centralWidget()->setFocus();
        }
    });
    workspace.document.opened.listen(this, [this] { centralWidget()->setFocus(); });
    workspace.disk.mergeAsked.listen(this,
                                     [this] { files_.openAsked(std::filesystem::path(workspace_.document.path())); });
    installEventFilter(this);
    // The panels stood side by side before they were tabbed, which may have widened it.
    layout()->activate();
    resize(fitting);
}

void MainWindow::addDocks(views::Studio& studio, QMenu* menu, const QList<QAction*>& selectionActions,
                          const PanelBars& bars) {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    addCommand(menu, {"&Viewport", "", {"Ctrl+0"}, "Give the keyboard to the viewport."},
               [this] { centralWidget()->setFocus(); });
    const auto add = [&](const char* title, QWidget* panel, Qt::DockWidgetArea area, const char* keys) {
        return addDock(title, panel, area, menu, QKeySequence(keys));
    };
    QDockWidget* outliner =
        add("Outliner",
            views::makeOutliner(workspace_.document, workspace_.display, workspace_.viewer, workspace_.commands),
            Qt::LeftDockWidgetArea, "Alt+Shift+O");
    add("Palette", views::makePalette(workspace_.tools, workspace_.viewer), Qt::LeftDockWidgetArea, "Alt+Shift+P");
    tabifyDockWidget(outliner, add("Audit",
                                   views::makeAuditPanel(workspace_.document, workspace_.play, workspace_.review,
                                                         workspace_.auditor, studio, workspace_.messages, bars.audit),
                                   Qt::LeftDockWidgetArea, "Alt+Shift+A"));
    outliner->raise();
    QDockWidget* camera = add("Camera",
                              new views::CameraView(workspace_.document, workspace_.level, workspace_.play,
                                                    workspace_.display, workspace_.viewer, studio),
                              Qt::RightDockWidgetArea, "Alt+Shift+C");
    QDockWidget* inspector = add("Inspector",
                                 views::makeInspector(workspace_.document, workspace_.checker, workspace_.display,
                                                      workspace_.viewer, workspace_.commands),
                                 Qt::RightDockWidgetArea, "Alt+Shift+I");
    QDockWidget* curves = add(
        "Curves", views::makeCurvePanel(workspace_.document, workspace_.play, workspace_.commands, workspace_.messages),
        Qt::BottomDockWidgetArea, "Alt+Shift+V");
    QDockWidget* problems = add("Problems", views::makeProblemList(workspace_.document, workspace_.checker),
                                Qt::BottomDockWidgetArea, "Alt+Shift+E");
    for (QDockWidget* dock :
         {add("Timeline",
              views::makeTimeline(workspace_.document, workspace_.play, workspace_.review, workspace_.auditor,
                                  bars.timeline),
              Qt::BottomDockWidgetArea, "Alt+Shift+T"),
          add("Blends",
              views::makeBlendPanel(workspace_.document, workspace_.level, workspace_.play, workspace_.viewer),
              Qt::BottomDockWidgetArea, "Alt+Shift+B"),
          add("Sequence", views::makeSequencePanel(workspace_.document, workspace_.review, workspace_.viewer),
              Qt::BottomDockWidgetArea, "Alt+Shift+Q"),
          add("Storyboard", views::makeStoryboard(workspace_.document, workspace_.level, workspace_.viewer, studio),
              Qt::BottomDockWidgetArea, "Alt+Shift+S"),
          add("Uses", views::makeUsesPanel(workspace_.document, workspace_.viewer), Qt::BottomDockWidgetArea,
              "Shift+F12"),
          add("History", views::makeHistoryPanel(workspace_.document), Qt::BottomDockWidgetArea, "Alt+Shift+H"),
          problems}) {
        tabifyDockWidget(curves, dock);
    }
    menu->addSeparator();
    addCommand(menu,
               {"&Search the Outliner", "search", QKeySequence::Find, "Filter the outliner by name, kind or folder."},
               [outliner] {
                   outliner->show();
                   outliner->raise();
                   outliner->findChild<QLineEdit*>("search")->setFocus();
               });
    auto* uses = new QAction("Where Is This Used?", this);
    connect(uses, &QAction::triggered, findChild<QAction*>("show Uses"), &QAction::trigger);
    outliner->widget()->addActions(selectionActions + QList{uses});

    curves->raise();
    resizeDocks({outliner, inspector}, {236, 336}, Qt::Horizontal);
    resizeDocks({camera, inspector, curves}, {215, height() - 315, height() / 4}, Qt::Vertical);
    addCommand(menu, {"&Reset Layout", "grid-1x2", {}, "Put the panels back where they began."},
               [this, standard = saveState()] { restoreState(standard); });

    raiseWhenNeeded();
}

void MainWindow::raiseWhenNeeded() {
    const auto raiseIf = [this](const char* title, const std::function<bool()>& needed) {
        return [dock = findChild<QDockWidget*>(title), needed] {
            if (needed()) {
                dock->show();
                dock->raise();
            }
        };
    };
    const auto hasErrors = [this] {
        return !workspace_.level.loaded().error.empty() || core::hasErrors(workspace_.document.problems());
    };
    const auto editsSpan = [this] {
        return model::findIn(workspace_.project().rig.spans, workspace_.document.selection()) != nullptr;
    };
    const auto editsSequence = [this] {
        const core::Shot* shot = model::findIn(workspace_.project().rig.shots, workspace_.document.selection());
        return shot != nullptr && model::editingOf(*shot).hasSteps;
    };
    workspace_.document.selected.listen(this, raiseIf("Sequence", editsSequence));
    workspace_.commands.renameAsked.listen(this, raiseIf("Outliner", [] { return true; }));
    workspace_.document.selected.listen(this, raiseIf("Curves", editsSpan));
    workspace_.commands.fieldAsked.listen(this, raiseIf("Inspector", [] { return true; }));
    workspace_.commands.curveAsked.listen(this, raiseIf("Curves", [] { return true; }));
    workspace_.document.opened.listen(this, raiseIf("Problems", hasErrors));
    workspace_.level.finished.listen(this, raiseIf("Problems", hasErrors));
    const auto hasRecording = [this, editsSequence] {
        // A sequence is previewed beside its strip.
        return workspace_.review.feed() != nullptr && !(workspace_.review.isPreview() && editsSequence());
    };
    workspace_.review.opened.listen(this, raiseIf("Timeline", hasRecording));
    workspace_.auditor.asked.listen(this, raiseIf("Audit", [] { return true; }));
}

QDockWidget* MainWindow::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area, QMenu* menu,
                                 const QKeySequence& shortcut) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setWidget(panel);
    dock->installEventFilter(this);
    connect(panel, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
    addDockWidget(area, dock);
    addCommand(menu, {title, "", shortcut, "Show this panel, and give it the keyboard."}, [dock, panel] {
        dock->show();
        dock->raise();
        QWidget* first = panel;
        while (first->focusPolicy() == Qt::NoFocus && first->focusProxy() == nullptr &&
               panel->isAncestorOf(first->nextInFocusChain())) {
            first = first->nextInFocusChain();
        }
        first->setFocus();
    })->setObjectName("show " + title);
    return dock;
}

/// An Esc that no panel has a use for is the viewport's.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        return QApplication::sendEvent(findChild<QWidget*>("scene view"), event);
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    workspace_.play.stop();
    desk_->store();
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/panels", saveState());
    event->setAccepted(files_.mayDiscard());
}

void MainWindow::restoreLayout() {
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    resize(size().boundedTo(screen()->availableSize()));
    restoreState(QSettings().value("window/panels").toByteArray());
}

} // namespace sightline::app
