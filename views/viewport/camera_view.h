#pragma once

#include "views/studio.h"
#include "views/viewport/canvas.h"
#include "views/viewport/framing_gizmo.h"

namespace sightline::views {

/// A live view of the selected camera, or of the shot that the selection stands for.
class CameraView : public Canvas {
public:
    CameraView(Workspace& workspace, Studio& studio);

protected:
    QImage takePicture(QSize size, double pixelRatio) override;

    void paintOver(QPainter& painter) override;
    QSize sizeHint() const override;

private:
    Workspace& workspace_;
    Studio& studio_;
    FramingGizmo* framing_ = nullptr;
    QString caption_;
};

} // namespace sightline::views
