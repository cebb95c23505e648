#pragma once

#include "app/editor/files.h"
#include "views/studio.h"

#include <QMainWindow>

namespace sightline::app {

/// Lays out the docks, menus and bars. The workspace and the studio must outlive it, and not change after it is gone.
class MainWindow : public QMainWindow {
public:
    MainWindow(views::Workspace& workspace, views::Studio& studio);

    Files& files() {
        return files_;
    }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addDocks(views::Studio& studio, QMenu* menu, const QList<QAction*>& selectionActions);
    QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area, QMenu* menu);

    views::Workspace& workspace_;
    Files files_;
};

} // namespace sightline::app
