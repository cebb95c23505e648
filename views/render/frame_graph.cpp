#include "views/render/frame_graph.h"

#include "views/render/materials.h"
#include "views/render/qt_math.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QVector2D>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCameraLens>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QFrustumCulling>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <QVector4D>
#include <Qt3DRender/QClipPlane>
#include <algorithm>

namespace sightline::views {
namespace {

using namespace Qt3DRender;

/// Enough for two views at two qualities each, a preview and thumbnails.
constexpr std::size_t cachedTargets = 6;

/// Stops the current context from squeezing depth into the range 0.5 to 1, where floats are coarse. Reversed depth is
/// then exact to a millimetre at 2 km. Returns false without the extension, and depth is as good as 24 bits.
bool startDepthFromZero() {
    QOpenGLContext* context = QOpenGLContext::currentContext();
    if (context == nullptr || !context->hasExtension("GL_ARB_clip_control")) {
        return false;
    }
    const auto clipControl = reinterpret_cast<PFNGLCLIPCONTROLPROC>(context->getProcAddress("glClipControl"));
    clipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    return true;
}

void addBlending(QRenderStateSet* states) {
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
    blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    blend->setSourceAlpha(QBlendEquationArguments::Zero);
    blend->setDestinationAlpha(QBlendEquationArguments::One);
    states->addRenderState(blend);
    states->addRenderState(new QBlendEquation);
}

/// Returns the end of the new branch.
QFrameGraphNode* addPass(Pass pass, QFrameGraphNode* parent) {
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(makePassKey(pass));

    auto* states = new QRenderStateSet(filter);
    auto* bothSides = new QCullFace;
    bothSides->setMode(QCullFace::NoCulling);
    states->addRenderState(bothSides);
    auto* nearerWins = new QDepthTest;
    nearerWins->setDepthFunction(QDepthTest::GreaterOrEqual);
    states->addRenderState(nearerWins);

    if (pass == Pass::Opaque || pass == Pass::Blended || pass == Pass::Glass) {
        states->addRenderState(new QClipPlane);
    }

    if (pass != Pass::Opaque) {
        states->addRenderState(new QNoDepthMask);
    }
    if (pass != Pass::Opaque && pass != Pass::Sky && pass != Pass::Focus) {
        addBlending(states);
    }
    if (pass == Pass::Blended || pass == Pass::Glass) {
        auto* towardsEye = new QPolygonOffset;
        towardsEye->setScaleFactor(0.5F);
        towardsEye->setDepthSteps(4);
        states->addRenderState(towardsEye);
    }
    return states;
}

void cullAndSort(QSortPolicy::SortType order, QFrameGraphNode* parent) {
    auto* sort = new QSortPolicy(new QFrustumCulling(parent));
    sort->setSortTypes(QList<QSortPolicy::SortType>{order});
}

void attach(QRenderTarget* target, QRenderTargetOutput::AttachmentPoint point, QAbstractTexture* texture) {
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target->addOutput(output);
}

} // namespace

FrameGraph::FrameGraph(QOffscreenSurface* surface, Qt3DCore::QEntity* root)
    : surfaceSelector_(new QRenderSurfaceSelector), lens_(new QCameraLens), cameraTransform_(new Qt3DCore::QTransform) {
    // Qt 3D culls and sorts with this camera. The shaders have their own, which is more exact.
    auto* camera = new Qt3DCore::QEntity(root);
    camera->addComponent(lens_);
    camera->addComponent(cameraTransform_);

    surfaceSelector_->setSurface(surface);
    auto* cameraSelector = new QCameraSelector(new QViewport(surfaceSelector_));
    cameraSelector->setCamera(camera);
    uniformHolder_ = new QTechniqueFilter(cameraSelector);
    addPasses();

    auto* settings = new QRenderSettings;
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(surfaceSelector_);
    root->addComponent(settings);

    // Qt 3D has no node for clip control, and an upload is the one time that it runs our code in its context.
    QImage pixel(1, 1, QImage::Format_RGBA8888);
    pixel.fill(Qt::black);
    makeTexture(pixel, root, [this] { depthFromZero_ = startDepthFromZero(); });
}

void FrameGraph::addPasses() {
    surfacesTarget_ = new QRenderTargetSelector(uniformHolder_);

    // Colour needs no clearing: the sky fills what the opaque pass leaves, and costs nothing where it is hidden.
    auto* clear = new QClearBuffers(addPass(Pass::Opaque, surfacesTarget_));
    clear->setBuffers(QClearBuffers::DepthBuffer);
    clear->setClearDepthValue(0);
    cullAndSort(QSortPolicy::FrontToBack, clear);
    addPass(Pass::Sky, surfacesTarget_);

    hollowsTarget_ = new QRenderTargetSelector(uniformHolder_);
    addPass(Pass::Hollows, hollowsTarget_);

    glassTarget_ = new QRenderTargetSelector(uniformHolder_);
    cullAndSort(QSortPolicy::BackToFront, addPass(Pass::Blended, glassTarget_));
    addPass(Pass::Glass, glassTarget_);

    linesTarget_ = new QRenderTargetSelector(uniformHolder_);
    capture_ = new QRenderCapture(addPass(Pass::Lines, linesTarget_));

    focusTarget_ = new QRenderTargetSelector(uniformHolder_);
    focusCapture_ = new QRenderCapture(addPass(Pass::Focus, focusTarget_));
}

void FrameGraph::setView(const ViewFrame& view) {
    const Target& target = targetFor(view.size);
    surfaceSelector_->setExternalRenderTargetSize(view.size);
    surfacesTarget_->setTarget(target.withDepth);
    hollowsTarget_->setTarget(target.withoutDepth);
    glassTarget_->setTarget(target.withDepth);
    linesTarget_->setTarget(target.withoutDepth);
    isBlurred_ = view.blur > 0;
    focusTarget_->setTarget(isBlurred_ ? target.forFocus : target.withoutDepth);

    lens_->setProjectionMatrix(toQMatrix(view.projection));
    cameraTransform_->setTranslation(toQVector(view.eye));
    cameraTransform_->setRotation(toQQuaternion(view.rotation));

    setUniform("eye", toQVector(view.eye));
    setUniform("flatBack", toQVector(view.flatBack));
    setUniform("cut", QVector4D(toQVector(view.cut), static_cast<float>(view.cut.w)));
    setUniform("clipFromEye", toQMatrix(view.clipFromEye));
    setUniform("eyeFromClip", toQMatrix(glm::inverse(view.clipFromEye)));
    setUniform("targetSize", QVector2D(QPoint(view.size.width(), view.size.height())));
    setUniform("pixelRatio", static_cast<float>(view.pixelRatio));
    setUniform("pixelAngle", static_cast<float>(view.pixelAngle));
    setUniform("farPlane", QVector4D(toQVector(view.farPlane), static_cast<float>(view.farPlane.w)));
    setUniform("nearPlane", static_cast<float>(view.nearPlane));
    setUniform("focusDepth", static_cast<float>(view.nearPlane / std::max(view.focusDistance, view.nearPlane)));
    setUniform("blur", static_cast<float>(view.blur));
    setUniform("shadesHollows", view.shadesHollows ? 1.0F : 0.0F);
    setUniform("sceneColor", QVariant::fromValue(isBlurred_ ? target.color : target.focused));
    setUniform("sceneDepth", QVariant::fromValue(target.depth));
    setUniform("storedInfinity", depthFromZero_ ? 0.0F : 0.5F);
}

void FrameGraph::setSky(const glm::dvec3& up, bool roundWorld) {
    const glm::dvec3 sunAside(0.32, 0, 0.57);
    setUniform("skyUp", toQVector(up));
    setUniform("toSun", toQVector(glm::normalize(up * 0.76 + sunAside - up * glm::dot(sunAside, up))));
    setUniform("horizonDip", roundWorld ? 0.6F : 0.0F);
}

QRenderCaptureReply* FrameGraph::requestCapture() {
    return (isBlurred_ ? focusCapture_ : capture_)->requestCapture();
}

FrameGraph::Target FrameGraph::makeTarget() {
    const Target target{
        .size = {},
        .color = new QTexture2D(surfaceSelector_),
        .depth = new QTexture2D(surfaceSelector_),
        .withDepth = new QRenderTarget(surfaceSelector_),
        .withoutDepth = new QRenderTarget(surfaceSelector_),
        .focused = new QTexture2D(surfaceSelector_),
        .forFocus = new QRenderTarget(surfaceSelector_),
    };
    target.focused->setFormat(QAbstractTexture::RGBA8_UNorm);
    attach(target.forFocus, QRenderTargetOutput::Color0, target.focused);
    target.color->setFormat(QAbstractTexture::RGBA8_UNorm);
    target.depth->setFormat(QAbstractTexture::D32F);
    attach(target.withDepth, QRenderTargetOutput::Color0, target.color);
    attach(target.withDepth, QRenderTargetOutput::Depth, target.depth);
    attach(target.withoutDepth, QRenderTargetOutput::Color0, target.color);
    return target;
}

const FrameGraph::Target& FrameGraph::targetFor(QSize size) {
    auto target = std::ranges::find(targets_, size, &Target::size);
    if (target == targets_.end()) {
        if (targets_.size() < cachedTargets) {
            targets_.push_back(makeTarget());
        }
        target = std::prev(targets_.end());
        target->size = size;
        target->color->setSize(size.width(), size.height());
        target->focused->setSize(size.width(), size.height());
        target->depth->setSize(size.width(), size.height());
    }
    targets_.splice(targets_.begin(), targets_, target);
    return *target;
}

void FrameGraph::setUniform(const QString& name, const QVariant& value) {
    QParameter*& parameter = uniforms_[name];
    if (parameter == nullptr) {
        parameter = new QParameter(name, value);
        uniformHolder_->addParameter(parameter);
    }
    parameter->setValue(value);
}

} // namespace sightline::views
