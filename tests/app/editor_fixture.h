#pragma once

#include "app/editor/main_window.h"
#include "model/project/edits.h"
#include "tests/scratch.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

namespace sightline::app {

using model::dvec3;

/// The real window, driven through the window system's own entry points as a user's mouse and keys would be.
class Editor : public testing::Test {
protected:
    Editor() {
        workspace.document.open(model::emptyProject(), {});
        window.resize(1300, 800);
        window.show();
        activate();
        lookDown();
    }

    void activate() {
        window.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    void lookDown() {
        workspace.viewer.navigate(
            [](model::Navigator& view) { view.standAt({{0, 14, 16}, core::viewRotation(0, 45)}, 20); });
    }

    template <class T = QWidget>
    T* find(const char* name) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        return window.findChild<T*>(name);
    }

    QAction* action(const QString& start) {
        const QList<QAction*> all = window.findChildren<QAction*>();
        return *std::find_if(all.begin(), all.end(),
                             [&](const QAction* each) { return each->iconText().startsWith(start); });
    }

    QPoint pointAt(const dvec3& place) {
        const QWidget* view = find("scene view");
        const model::dvec2 pixel =
            *model::Projector{workspace.viewer.viewpoint(), {view->width(), view->height()}}.toPixel(place);
        return view->mapTo(&window, QPointF(pixel.x, pixel.y).toPoint());
    }

    QPoint middleOf(const QWidget* widget) const {
        return widget->mapTo(&window, widget->rect().center());
    }

    static QPoint rowIn(QTreeWidget* tree, const QString& text, int column = 0) {
        QTreeWidgetItem* item = tree->findItems(text, Qt::MatchRecursive).value(0);
        tree->scrollToItem(item);
        const QPoint point(tree->columnViewportPosition(column) + tree->columnWidth(column) / 2,
                           tree->visualItemRect(item).center().y());
        return tree->viewport()->mapTo(tree->window(), point);
    }

    void click(const QPoint& point, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers, point);
    }

    void drag(const QPoint& from, const QPoint& to, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mousePress(window.windowHandle(), button, {}, from);
        QTest::mouseMove(window.windowHandle(), (from + to) / 2);
        QTest::mouseMove(window.windowHandle(), to);
        QTest::mouseRelease(window.windowHandle(), button, {}, to);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    void typeInto(const char* field, const QString& text) {
        click(middleOf(find(field)));
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
        press(Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    /// Runs `open`, and has `answer` deal with the dialog that it shows.
    void answering(const std::function<void()>& open, const std::function<void(QWidget*)>& answer) {
        bool asked = false;
        QTimer timer;
        timer.callOnTimeout([&] {
            if (QWidget* dialog = QApplication::activeModalWidget(); dialog != nullptr && !std::exchange(asked, true)) {
                answer(dialog);
            }
        });
        timer.start(20);
        open();
        EXPECT_TRUE(asked);
        if (window.isVisible()) {
            activate();
        }
    }

    static void typePath(QWidget* dialog, const std::filesystem::path& path) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(textOf(path));
        QTest::keyClick(name, Qt::Key_Return);
    }

    void chooseFile(Qt::Key key, const std::filesystem::path& path) {
        answering([&] { press(key, Qt::ControlModifier); }, [&](QWidget* dialog) { typePath(dialog, path); });
    }

    static bool waitUntil(const std::function<bool()>& holds) {
        return QTest::qWaitFor(holds, 30000);
    }

    void dragOutZone() {
        press(Qt::Key_B);
        drag(pointAt({-4, 0, -8}), pointAt({4, 0, -2}));
    }

    const core::RigSettings& rig() const {
        return workspace.project().rig;
    }

    std::string liveShot() {
        return workspace.play.session()->frame().shot;
    }

    Scratch scratch;
    views::Workspace workspace;
    views::Studio studio{workspace.document, workspace.level,    workspace.tools,   workspace.play,  workspace.review,
                         workspace.auditor,  workspace.coverage, workspace.display, workspace.viewer};
    MainWindow window{workspace, studio};
};

} // namespace sightline::app
