#include "views/viewport/scene_view.h"

#include "model/tools/picking.h"
#include "views/theme.h"

#include <QMouseEvent>

#include <fmt/core.h>

namespace sightline::views {
namespace {

using namespace model;

dvec2 toPixel(const QPointF& point) {
    return {point.x(), point.y()};
}

} // namespace

SceneView::SceneView(Workspace& workspace, Studio& studio)
    : Canvas(Shape::Free), workspace_(workspace), studio_(studio) {
    setObjectName("scene view");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    studio.sceneChanged.listen([this] { redraw(); });
    studio.thumbnailsChanged.listen([this] { update(); });
    workspace.viewChanged.listen([this] { redraw(); });
    workspace.tools.changed.listen([this] {
        setCursor(workspace_.tools.tool() >= Tool::BoxZone ? Qt::CrossCursor : Qt::ArrowCursor);
        update();
    });
    // The view from outside takes every other tick, which leaves the game view most of the time.
    workspace.play.ticked.listen([this, skips = false]() mutable {
        skips = !skips;
        if (!skips) {
            redraw();
        }
    });
    flyTimer_.setInterval(16);
    flyTimer_.callOnTimeout([this] { flyOn(); });
}

Sight SceneView::sight() {
    return {workspace_.project(),
            workspace_.geometry(),
            {workspace_.viewpoint(), {width(), height()}},
            workspace_.subject()};
}

bool SceneView::looksThroughBlend() const {
    return workspace_.scrub && workspace_.scrub->moment;
}

QImage SceneView::takePicture(QSize size, double pixelRatio) {
    const Viewpoint view = workspace_.viewpoint();
    return looksThroughBlend() ? studio_.gameView(view, size, pixelRatio) : studio_.editorView(view, size, pixelRatio);
}

void SceneView::paintOver(QPainter& painter) {
    labels_.clear();
    if (looksThroughBlend()) {
        const Scrub& scrub = *workspace_.scrub;
        painter.fillRect(
            rect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(scrub.rehearsal.moments.at(*scrub.moment).cover)));
        paintCaption(painter, toQt(fmt::format("{} at {}%. Esc returns to your view.", scrub.title, *scrub.moment)),
                     Qt::AlignTop);
        return;
    }
    const Sight seen = sight();
    labels_ = paintLabels(painter, seen, workspace_, studio_);
    if (workspace_.flown() != fixed::nothing) {
        const double frameWidth = height() * 16.0 / 9;
        painter.setPen(QPen(theme::warning, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(
            QRectF((width() - frameWidth) / 2, 0, frameWidth, height()).intersected(rect()).adjusted(1, 1, -1, -1));
        const std::string name = locate(seen.project, workspace_.flown()).label;
        paintCaption(painter, toQt("Flying “" + name + "”: moving the view moves the camera. Esc lets go."),
                     Qt::AlignTop);
    } else {
        paintHandles(painter, workspace_.tools.handles(seen), workspace_.tools.hotHandle(), seen.projector);
    }
    paintSketch(painter, workspace_.tools.sketch(), seen.projector);
    paintCompass(painter, seen.projector);
    paintLegend(painter, legendOf(workspace_.shading(), seen.geometry.tagsFound()), seen.projector);
    if (workspace_.isImporting() && !workspace_.level.isLoading()) {
        paintRuler(painter, seen.project.spawn.position, seen.projector);
    }
}

bool SceneView::event(QEvent* event) {
    // In mid-gesture the keys belong to the gesture, and not to the menus.
    if (event->type() == QEvent::ShortcutOverride && gesture_ != Gesture::None) {
        event->accept();
        return true;
    }
    return Canvas::event(event);
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (gesture_ != Gesture::None) {
        return;
    }
    pointer_ = event->position();
    button_ = event->button();
    const bool alt = event->modifiers().testFlag(Qt::AltModifier);
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (button_ == Qt::RightButton) {
        gesture_ = Gesture::Look;
        flyClock_.start();
        flyTimer_.start();
    } else if (button_ == Qt::MiddleButton || (button_ == Qt::LeftButton && alt)) {
        gesture_ = shift || (alt && button_ == Qt::MiddleButton) ? Gesture::Pan : Gesture::Orbit;
    } else if (button_ == Qt::LeftButton && workspace_.flown() == fixed::nothing && !looksThroughBlend()) {
        if (workspace_.tools.press(sight(), toPixel(pointer_))) {
            gesture_ = Gesture::Tool;
        } else {
            click(pointer_);
        }
    }
}

void SceneView::click(const QPointF& position) {
    const auto isUnder = [&](const LabelArea& label) { return label.area.contains(position); };
    const auto label = std::find_if(labels_.begin(), labels_.end(), isUnder);
    Document& document = workspace_.document;
    document.select(label != labels_.end() ? label->id : pickObject(sight(), toPixel(position), document.selection()));
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || workspace_.tools.tool() >= Tool::BoxZone || workspace_.tools.hotHandle()) {
        mousePressEvent(event);
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    const dvec2 moved = toPixel(event->position() - pointer_);
    pointer_ = event->position();
    if (gesture_ == Gesture::Look) {
        workspace_.navigate([&](Navigator& view) { view.look(moved); });
    } else if (gesture_ == Gesture::Orbit) {
        workspace_.navigate([&](Navigator& view) { view.orbit(moved); }, true);
    } else if (gesture_ == Gesture::Pan) {
        workspace_.navigate([&](Navigator& view) { view.pan(moved, height()); });
    } else if (workspace_.flown() == fixed::nothing) {
        workspace_.cursor = pickGround(sight(), toPixel(pointer_));
        workspace_.tools.move(sight(), toPixel(pointer_), event->modifiers().testFlag(Qt::ControlModifier));
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == button_) {
        endGesture();
    }
}

void SceneView::endGesture() {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    workspace_.document.endMerge();
    flyTimer_.stop();
    held_.clear();
    if (ended == Gesture::Tool) {
        workspace_.tools.release();
    } else if (ended == Gesture::Look && workspace_.play.session() == nullptr) {
        workspace_.navigator.focusOn(workspace_.geometry());
    }
}

void SceneView::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    if (gesture_ == Gesture::Look) {
        workspace_.navigator.changeFlySpeed(notches);
        workspace_.say(fmt::format("Flying at {:.3g} m/s", workspace_.navigator.flySpeed()));
    } else {
        workspace_.navigate([&](Navigator& view) { view.dolly(notches); }, true);
    }
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    if (gesture_ == Gesture::Look) {
        flyOn();
        held_.insert(event->key());
    } else if (event->key() == Qt::Key_Escape) {
        escape();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (workspace_.isImporting() && !workspace_.level.isLoading()) {
            workspace_.confirmImport();
        }
        workspace_.tools.finish();
    } else if (event->key() != Qt::Key_Backspace || !workspace_.tools.takeBackCorner()) {
        event->ignore();
    }
}

/// Backs out of one thing at a time, the most recent first.
void SceneView::escape() {
    if (workspace_.tools.cancel() || workspace_.endScrub()) {
        return;
    }
    if (workspace_.flown() != fixed::nothing) {
        workspace_.fly(fixed::nothing);
    } else if (workspace_.play.session() != nullptr) {
        workspace_.play.stop();
    } else {
        workspace_.document.select(fixed::nothing);
    }
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        flyOn();
        held_.erase(event->key());
    }
}

void SceneView::focusOutEvent(QFocusEvent* /*event*/) {
    endGesture();
}

void SceneView::flyOn() {
    const auto axis = [&](int negative, int positive) {
        return (held_.contains(positive) ? 1 : 0) - (held_.contains(negative) ? 1 : 0);
    };
    const dvec3 direction(axis(Qt::Key_A, Qt::Key_D), axis(Qt::Key_Q, Qt::Key_E), axis(Qt::Key_S, Qt::Key_W));
    const double seconds =
        gesture_ == Gesture::Look ? std::min(static_cast<double>(flyClock_.restart()) / 1000, 0.5) : 0;
    if (direction != dvec3(0)) {
        const double haste = held_.contains(Qt::Key_Shift) ? 4 : 1;
        workspace_.navigate([&](Navigator& view) { view.fly(direction * haste, seconds); });
    }
}

} // namespace sightline::views
