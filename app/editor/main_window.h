#pragma once

#include "app/editor/desk.h"
#include "app/editor/files.h"
#include "views/controllers/studio.h"
#include "views/workspace/workspace.h"

#include <QMainWindow>

namespace sightline::app {

/// Lays out the docks, menus and bars. The workspace and the studio must outlive it.
class MainWindow : public QMainWindow {
public:
    MainWindow(views::Workspace& workspace, views::Studio& studio);

    Files& files() {
        return files_;
    }

    /// Puts the window and its panels as they were when it last closed.
    void restoreLayout();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct PanelBars {
        QToolBar* audit;
        QToolBar* timeline;
    };

    void addDocks(views::Studio& studio, QMenu* menu, const QList<QAction*>& selectionActions, const PanelBars& bars);
    void raiseWhenNeeded();
    QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area, QMenu* menu,
                         const QKeySequence& shortcut);

    views::Workspace& workspace_;
    Files files_;
    std::optional<Desk> desk_;
};

} // namespace sightline::app
