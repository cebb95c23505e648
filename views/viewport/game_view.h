#pragma once

#include "model/document/document.h"
#include "views/controllers/display.h"
#include "views/controllers/play.h"
#include "views/controllers/studio.h"
#include "views/input/system/pointer_lock.h"
#include "views/viewport/canvas.h"
#include "views/viewport/framing_gizmo.h"

namespace sightline::views {

/// What the player sees in play. It takes the keyboard and mouse for the character.
class GameView : public Canvas {
public:
    GameView(model::Document& document, Play& play, Display& display, Studio& studio);

    /// Takes the keyboard and hides the pointer, or gives them back.
    void capture(bool captured);

protected:
    QImage takePicture(QSize size, double pixelRatio) override;

    void paintOver(QPainter& painter) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString caption() const;

    model::Document& document_;
    Play& play_;
    Display& display_;
    Studio& studio_;
    FramingGizmo* framing_ = nullptr;
    bool captured_ = false;
    std::optional<QPoint> pointer_;
    std::unique_ptr<PointerLock> lock_;
};

} // namespace sightline::views
