#pragma once

#include "model/document/document.h"
#include "views/controllers/display.h"
#include "views/controllers/level_loader.h"
#include "views/controllers/studio.h"
#include "views/controllers/viewer.h"
#include "views/viewport/canvas.h"
#include "views/viewport/framing_gizmo.h"

namespace sightline::views {

/// A live view of the selected camera, or of the shot that the selection stands for.
class CameraView : public Canvas {
public:
    CameraView(model::Document& document, LevelLoader& level, Play& play, Display& display, Viewer& viewer,
               Studio& studio);

protected:
    QImage takePicture(QSize size, double pixelRatio) override;

    void paintOver(QPainter& painter) override;
    QSize sizeHint() const override;

private:
    model::Document& document_;
    LevelLoader& level_;
    Play& play_;
    Display& display_;
    Viewer& viewer_;
    Studio& studio_;
    FramingGizmo* framing_ = nullptr;
    QString caption_;
};

} // namespace sightline::views
