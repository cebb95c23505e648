#include "app/editor/theatre.h"
#include "app/editor/actions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace sightline::app {
namespace {

enum class Filling : std::uint8_t { Viewport, Window, Screen };

class Theatre : public QObject {
public:
    Theatre(QMainWindow* window, views::Play& play) : QObject(window), window_(window), play_(play) {
        play.toggled.listen(this, [this] { arrange(); });
    }

    bool wants(Filling filling) const {
        return wanted_ == filling;
    }

    void toggle(Filling filling) {
        wanted_ = wants(filling) ? Filling::Viewport : filling;
        QSettings().setValue(key, static_cast<int>(wanted_));
        changed.send();
        arrange();
    }

    model::Notifier changed;

private:
    void arrange() {
        const Filling filling = play_.session() != nullptr ? wanted_ : Filling::Viewport;
        if (filling == shown_) {
            return;
        }
        if (shown_ == Filling::Viewport) {
            layout_ = window_->saveState();
            windowState_ = window_->windowState();
        }
        shown_ = filling;
        const bool fillsScreen = filling == Filling::Screen;
        window_->findChild<QWidget*>("view from outside")->setVisible(filling == Filling::Viewport);
        window_->findChild<QToolBar*>("tools")->setVisible(!fillsScreen);
        window_->statusBar()->setVisible(!fillsScreen);
        // A hidden menu bar would take its shortcuts with it.
        window_->menuBar()->setMaximumHeight(fillsScreen ? 0 : QWIDGETSIZE_MAX);
        window_->setWindowState(fillsScreen ? windowState_ | Qt::WindowFullScreen : windowState_);
        if (filling == Filling::Viewport) {
            window_->restoreState(layout_);
            window_->centralWidget()->setFocus();
        } else {
            std::ranges::for_each(window_->findChildren<QDockWidget*>(), &QWidget::hide);
        }
    }

    static constexpr const char* key = "play/filling";

    QMainWindow* window_;
    views::Play& play_;
    Filling wanted_ = static_cast<Filling>(std::clamp(QSettings().value(key).toInt(), 0, 2));
    Filling shown_ = Filling::Viewport;
    QByteArray layout_;
    Qt::WindowStates windowState_;
};

} // namespace

void addTheatre(QMainWindow* window, views::Play& play, QMenu* menu, QToolBar* toolBar) {
    auto* theatre = new Theatre(window, play);
    const auto add = [&](Filling filling, const Command& command) {
        return addToggle(
            menu, command, theatre->changed, [=] { return theatre->wants(filling); },
            [=] { theatre->toggle(filling); });
    };
    menu->addSeparator();
    toolBar->addAction(
        add(Filling::Window, {"Fill the &Window", "display", Qt::Key_F10, "Have play take the panels' room."}));
    add(Filling::Screen, {"Fill the Scr&een", "", Qt::Key_F11, "Have play take the whole screen."});
}

} // namespace sightline::app
