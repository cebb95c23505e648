#include "views/viewport/game_view.h"

#include "model/preview/explanation.h"
#include "model/scene/colors.h"
#include "model/scene/markup.h"
#include "views/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sightline::views {

using namespace model;

GameView::GameView(Workspace& workspace, Studio& studio)
    : Canvas(Shape::Widescreen), workspace_(workspace), studio_(studio) {
    setObjectName("game view");
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    workspace.play.ticked.listen([this] { redraw(); });
}

QImage GameView::takePicture(QSize size, double pixelRatio) {
    const Session* session = workspace_.play.session();
    return session != nullptr ? studio_.gameView(viewpointOf(session->frame()), size, pixelRatio) : QImage();
}

void GameView::paintOver(QPainter& painter) {
    const Session* session = workspace_.play.session();
    if (session == nullptr) {
        return;
    }
    paintSights(painter, *session);
    painter.fillRect(pictureRect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(session->frame().cover)));
    paintExplanation(painter, *session);
    if (workspace_.play.isStale()) {
        paintCaption(painter, "The rig has errors, so your last edits are not playing. See Problems.", Qt::AlignBottom);
    } else if (!captured_) {
        paintCaption(painter, "Click here to drive. Edits apply as you make them.", Qt::AlignBottom);
    }
}

/// The crosshair, and a ring on each target in range.
void GameView::paintSights(QPainter& painter, const Session& session) const {
    const QRectF area = pictureRect();
    const Frame& frame = session.frame();
    painter.setBrush(Qt::NoBrush);
    for (const Signal& signal : session.director().signalValues()) {
        if (std::string_view(signal.name) == "crosshair") {
            painter.setPen(
                QPen(QColor::fromRgbF(1, 1, 1, static_cast<float>(std::clamp(signal.value, 0.0, 1.0))), 1.5));
            painter.drawLine(area.center() - QPointF(7, 0), area.center() + QPointF(7, 0));
            painter.drawLine(area.center() - QPointF(0, 7), area.center() + QPointF(0, 7));
        }
    }
    const Projector projector{viewpointOf(frame), {area.width(), area.height()}};
    for (const Target& target : session.director().nearTargets()) {
        if (const std::optional<dvec2> pixel = projector.toPixel(toGlm(target.position))) {
            const bool locked = frame.hasTarget && frame.target == target.id;
            const double radius = locked ? 16 : 6;
            painter.setPen(QPen(locked ? theme::warning : theme::text, locked ? 3 : 1.5));
            painter.drawEllipse(area.topLeft() + QPointF(pixel->x, pixel->y), radius, radius);
        }
    }
}

void GameView::paintExplanation(QPainter& painter, const Session& session) const {
    const Explanation explanation = explain(session, workspace_.project());
    QStringList lines{toQt(explanation.shot), toQt(explanation.reason)};
    for (const std::string& detail : explanation.details) {
        lines << toQt(detail);
    }
    const int lineHeight = fontMetrics().height() + 2;
    int textWidth = 0;
    for (const QString& line : lines) {
        textWidth = std::max(textWidth, fontMetrics().horizontalAdvance(line));
    }
    const QRect plate(8, 8, std::min(textWidth + 34, width() - 16), lineHeight * static_cast<int>(lines.size()) + 12);
    const core::WaitingCamera* camera = findNamed(workspace_.project().rig.waiting.cameras, explanation.shot);
    const QColor color =
        toQt(camera != nullptr ? cameraColor(*camera) : shotColor(workspace_.project(), explanation.shot));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::veil);
    painter.drawRoundedRect(plate, 4, 4);
    painter.fillRect(QRect(plate.topLeft() + QPoint(6, 7), QSize(3, plate.height() - 14)), color);
    for (int index = 0; index < lines.size(); ++index) {
        QFont lineFont = font();
        lineFont.setBold(index == 0);
        painter.setFont(lineFont);
        painter.setPen(index == 0 ? color.lighter(125) : (index == 1 ? theme::text : theme::faint.lighter(115)));
        const QRect line(plate.left() + 16, plate.top() + 6 + index * lineHeight, plate.width() - 18, lineHeight);
        painter.drawText(line, Qt::AlignVCenter, lines[index]);
    }
}

void GameView::capture(bool captured) {
    captured_ = captured;
    pointer_.reset();
    held_.clear();
    workspace_.play.input = {};
    if (captured) {
        setFocus();
        grabMouse(Qt::BlankCursor);
    } else {
        releaseMouse();
    }
}

bool GameView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && captured_) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isFunctionKey = key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12;
        const bool isDigit = key->key() >= Qt::Key_1 && key->key() <= Qt::Key_9;
        const bool isMenus =
            isFunctionKey || isDigit || key->key() == Qt::Key_T || key->modifiers().testFlag(Qt::ControlModifier);
        event->setAccepted(!isMenus);
        return true;
    }
    return Canvas::event(event);
}

void GameView::mousePressEvent(QMouseEvent* event) {
    if (!captured_) {
        capture(true);
    }
    workspace_.play.input.buttons.steer = event->buttons().testFlag(Qt::RightButton);
}

void GameView::mouseReleaseEvent(QMouseEvent* event) {
    workspace_.play.input.buttons.steer = event->buttons().testFlag(Qt::RightButton);
}

void GameView::mouseMoveEvent(QMouseEvent* event) {
    if (!captured_) {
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
        workspace_.play.input.mouse += dvec2(moved.x(), -moved.y());
    }
    pointer_ = position;
    if (!isNearCenter(position, leash)) {
        QCursor::setPos(mapToGlobal(center));
    }
}

void GameView::wheelEvent(QWheelEvent* event) {
    workspace_.play.input.zoom += event->angleDelta().y() / 120.0;
}

void GameView::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    if (event->key() == Qt::Key_Escape && captured_) {
        capture(false);
    } else if (event->key() == Qt::Key_Escape) {
        workspace_.play.stop();
    } else if (captured_) {
        workspace_.play.jumpTapped = workspace_.play.jumpTapped || event->key() == Qt::Key_Space;
        held_.insert(event->key());
        readKeys();
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        held_.erase(event->key());
        readKeys();
    }
}

void GameView::focusOutEvent(QFocusEvent* /*event*/) {
    capture(false);
}

void GameView::readKeys() {
    const auto axis = [&](int negative, int positive) {
        return (held_.contains(positive) ? 1 : 0) - (held_.contains(negative) ? 1 : 0);
    };
    PlayerInput& input = workspace_.play.input;
    const dvec2 move(axis(Qt::Key_A, Qt::Key_D), axis(Qt::Key_S, Qt::Key_W));
    const double push = held_.contains(Qt::Key_Shift) ? 0.5 : 1;
    input.move = move == dvec2(0) ? move : glm::normalize(move) * push;
    input.stick = {axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Down, Qt::Key_Up)};
    input.jump = held_.contains(Qt::Key_Space);
    input.buttons.target = held_.contains(Qt::Key_E);
    input.buttons.center = held_.contains(Qt::Key_Q);
}

} // namespace sightline::views
