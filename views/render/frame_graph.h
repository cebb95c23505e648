#pragma once

#include "views/render/view_frame.h"

#include <QVariant>

#include <list>
#include <map>

class QOffscreenSurface;

namespace Qt3DCore {
class QEntity;
class QTransform;
} // namespace Qt3DCore

namespace Qt3DRender {
class QAbstractTexture;
class QCameraLens;
class QParameter;
class QRenderCapture;
class QRenderCaptureReply;
class QRenderSurfaceSelector;
class QRenderTarget;
class QRenderTargetSelector;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace sightline::views {

/// Tells Qt 3D how to draw a frame: from where, into what, and in which passes. `root` owns all that it makes.
class FrameGraph {
public:
    FrameGraph(QOffscreenSurface* surface, Qt3DCore::QEntity* root);
    FrameGraph(const FrameGraph&) = delete;
    FrameGraph& operator=(const FrameGraph&) = delete;

    void setView(const ViewFrame& view);
    void setSky(const glm::dvec3& up, bool roundWorld);

    /// Asks for the next frame's picture. The caller owns the reply.
    Qt3DRender::QRenderCaptureReply* requestCapture();

private:
    struct Target {
        QSize size;
        Qt3DRender::QAbstractTexture* color;
        Qt3DRender::QAbstractTexture* depth;
        Qt3DRender::QRenderTarget* withDepth;
        Qt3DRender::QRenderTarget* withoutDepth; ///< For the lines, which read the depth as a texture.
        Qt3DRender::QAbstractTexture* focused;
        Qt3DRender::QRenderTarget* forFocus;
    };

    void addPasses();
    Target makeTarget();
    const Target& targetFor(QSize size);
    void setUniform(const QString& name, const QVariant& value);

    Qt3DRender::QRenderSurfaceSelector* surfaceSelector_;
    Qt3DRender::QCameraLens* lens_;
    Qt3DCore::QTransform* cameraTransform_;
    Qt3DRender::QTechniqueFilter* uniformHolder_ = nullptr;
    Qt3DRender::QRenderTargetSelector* surfacesTarget_ = nullptr;
    Qt3DRender::QRenderTargetSelector* hollowsTarget_ = nullptr;
    Qt3DRender::QRenderTargetSelector* glassTarget_ = nullptr;
    Qt3DRender::QRenderTargetSelector* linesTarget_ = nullptr;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    Qt3DRender::QRenderTargetSelector* focusTarget_ = nullptr;
    Qt3DRender::QRenderCapture* focusCapture_ = nullptr;
    bool isBlurred_ = false;
    std::map<QString, Qt3DRender::QParameter*> uniforms_;
    std::list<Target> targets_; ///< The most recently used is first.
    bool depthFromZero_ = false;
};

} // namespace sightline::views
