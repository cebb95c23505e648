#include "views/viewport/game_view.h"

#include "views/input/keyboard.h"

#include "model/scene/markup.h"
#include "views/base/theme.h"
#include "views/viewport/overlay.h"
#include "views/viewport/play_overlay.h"

#include <QMouseEvent>
#include <QPainter>

namespace sightline::views {

using namespace model;

GameView::GameView(Document& document, Play& play, Display& display, Studio& studio)
    : Canvas(&display.guides.aspect), document_(document), play_(play), display_(display), studio_(studio) {
    setObjectName("game view");
    const auto freeShot = [this] {
        const Session* session = play_.session();
        const bool isFree = session != nullptr && !captured_ && play_.take() == nullptr;
        const core::Shot* shot = isFree ? findNamed(document_.project().rig.shots, session->frame().showing) : nullptr;
        return shot != nullptr ? shot->id : fixed::nothing;
    };
    framing_ = new FramingGizmo(document, this, [this] { return pictureRect(); }, freeShot);

    display.guidesChanged.listen(this, [this] { redraw(); });
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    play.ticked.listen(this, [this] { redraw(); });
}

QImage GameView::takePicture(QSize size, double pixelRatio) {
    const Session* session = play_.session();
    return session != nullptr ? studio_.gameView(focusedView(session->frame(), document_.project()), size, pixelRatio)
                              : QImage();
}

void GameView::paintOver(QPainter& painter) {
    const Session* session = play_.session();
    if (session == nullptr) {
        return;
    }
    paintSights(painter, pictureRect(), *session);
    paintGuides(painter, pictureRect(), display_.guides);
    framing_->paint(painter);
    painter.fillRect(pictureRect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(session->frame().cover)));
    paintExplanation(painter, rect(), *session, document_.project());
    QRect overCaption = rect();
    if (const QString text = caption(); !text.isEmpty()) {
        overCaption.setBottom(paintCaption(painter, text, Qt::AlignBottom).top());
    }
    if (play_.showsControls && play_.take() == nullptr) {
        paintControls(painter, overCaption, play_.hands);
    }
}

QString GameView::caption() const {
    if (const TakePlayer* take = play_.take()) {
        return take->caption().empty() ? "A take is playing. Click to take over." : toQt(take->caption());
    }
    if (play_.isStale()) {
        return "The rig has errors, so your last edits are not playing. See Problems.";
    }
    return captured_ ? "" : "Click here to drive. Edits apply as you make them.";
}

void GameView::capture(bool captured) {
    captured_ = captured;
    pointer_.reset();
    lock_.reset();
    play_.hands.letGo();
    if (captured) {
        play_.takeOver();
        setFocus();
        grabMouse(Qt::BlankCursor);
        lock_ = lockPointer(*this, [this](QPointF moved) { play_.hands.mouse += dvec2(moved.x(), -moved.y()); });
    } else {
        releaseMouse();
    }
}

bool GameView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && captured_) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isBound = play_.hands.bindings.isBound(placeOf(*key));
        const bool isMenus = (isReserved(key->key()) && !isBound) || key->modifiers().testFlag(Qt::ControlModifier);
        event->setAccepted(!isMenus);
        return true;
    }
    if (event->type() == QEvent::KeyPress && captured_ && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab) {
        play_.session()->nextCharacter();
        return true;
    }
    return Canvas::event(event);
}

void GameView::mousePressEvent(QMouseEvent* event) {
    if (captured_) {
        play_.hands.press(keyOf(event->button()));
    } else {
        capture(true);
    }
}

void GameView::mouseReleaseEvent(QMouseEvent* event) {
    play_.hands.release(keyOf(event->button()));
}

void GameView::mouseMoveEvent(QMouseEvent* event) {
    if (!captured_ || lock_) {
        return;
    }
    const QPoint position = event->position().toPoint();
    const QPoint center = rect().center();
    // The jump back to the centre arrives as a move of its own, after any that were already on their way.
    const auto isNearCenter = [&](const QPoint& point, int reach) {
        return (point - center).manhattanLength() <= reach;
    };
    constexpr int leash = 120;
    const bool isReturn = pointer_ && !isNearCenter(*pointer_, leash) && isNearCenter(position, leash / 2);
    if (pointer_) {
        const QPoint moved = position - (isReturn ? center : *pointer_);
        play_.hands.mouse += dvec2(moved.x(), -moved.y());
    }
    pointer_ = position;
    if (!isNearCenter(position, leash)) {
        QCursor::setPos(mapToGlobal(center));
    }
}

void GameView::wheelEvent(QWheelEvent* event) {
    play_.hands.wheel += event->angleDelta().y() / 120.0;
}

void GameView::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    if (event->key() == Qt::Key_Escape && captured_) {
        capture(false);
    } else if (event->key() == Qt::Key_Escape) {
        play_.stop();
    } else if (captured_) {
        play_.hands.press(placeOf(*event));
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        play_.hands.release(placeOf(*event));
    }
}

void GameView::focusOutEvent(QFocusEvent* /*event*/) {
    capture(false);
}

} // namespace sightline::views
