#include "views/render/renderer.h"

#include "views/render/entities.h"
#include "views/render/frame_graph.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>

#include <algorithm>
#include <array>

namespace sightline::views {
namespace {

constexpr std::array allLayers{Layer::Blockout, Layer::Props,  Layer::Coverage, Layer::Heat, Layer::Path,
                               Layer::Section,  Layer::Markup, Layer::Figure,   Layer::Live};

/// A capture takes two frames. This many without one means that it will never come.
constexpr int mostFramesPerCapture = 8;

/// Not every driver has larger textures. A larger picture is stretched from this.
constexpr QSize largestTarget(8192, 8192);

/// Qt 3D needs one frame to upload and compile what is new, and draws it from the next.
constexpr QSize warmUpSize(16, 16);

} // namespace

struct Renderer::Scene {
    Scene() {
        surface.create();
        frameGraph.setSky({0, 1, 0}, false);
        fillScreen(materials.sky(), root.get());
        fillScreen(materials.hollows(false), root.get());
        fillScreen(materials.hollows(true), root.get());
        fillScreen(materials.focus(), root.get());
        for (const Layer layer : allLayers) {
            drawings.try_emplace(layer, layer == Layer::Blockout, materials, root.get());
        }
        engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine.registerAspect(new Qt3DCore::QCoreAspect);
        engine.registerAspect(new Qt3DRender::QRenderAspect);
        engine.setRootEntity(root);
    }

    ~Scene() {
        engine.setRootEntity({});
    }

    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    void arrange(const glm::dvec3& anchor, std::span<const Layer> layers) {
        level.place(moved, anchor);
        for (auto& [layer, drawing] : drawings) {
            if (std::ranges::find(layers, layer) != layers.end()) {
                drawing.show(anchor);
            } else {
                drawing.hide();
            }
        }
    }

    QImage capture(const ViewFrame& view) {
        frameGraph.setView(view);
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(frameGraph.requestCapture());
        for (int frame = 0; frame < mostFramesPerCapture && !reply->isComplete(); ++frame) {
            engine.processFrame();
        }
        return reply->image();
    }

    QOffscreenSurface surface;
    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    FrameGraph frameGraph{&surface, root.get()};
    Materials materials{root.get()};
    LevelEntities level{root.get()};
    std::map<Layer, DrawingEntities> drawings;
    std::shared_ptr<const PreparedLevel> prepared;
    model::Displacements moved;
    std::optional<Cut> cut;
    bool shadesHollows = true;
    bool warm = false;
};

void Renderer::configureProcess() {
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(format);
}

bool Renderer::isAvailable() {
    QOpenGLContext context;
    return context.create() && !context.isOpenGLES() && context.format().version() >= std::pair(3, 3);
}

Renderer::Renderer() : scene_(std::make_unique<Scene>()) {}

Renderer::~Renderer() = default;

void Renderer::setLevel(const std::shared_ptr<const PreparedLevel>& level) {
    scene_->prepared = level;
    scene_->level.setLevel(level.get(), scene_->materials);
    scene_->warm = false;
}

void Renderer::moveLevelParts(const model::Displacements& moved) {
    scene_->moved = moved;
}

void Renderer::fadeLevelObjects(const std::map<std::size_t, float>& opacities) {
    const bool wasFading = scene_->materials.fades();
    if (!wasFading && opacities.empty()) {
        return;
    }
    scene_->materials.fade(opacities);
    if (!wasFading) {
        setLevel(scene_->prepared);
    }
}

void Renderer::setCut(const std::optional<Cut>& cut) {
    scene_->cut = cut;
}

void Renderer::setShadesHollows(bool shades) {
    scene_->shadesHollows = shades;
}

void Renderer::setSky(const glm::dvec3& up, bool roundWorld) {
    scene_->frameGraph.setSky(up, roundWorld);
}

void Renderer::setDrawing(Layer layer, const model::Drawing& drawing) {
    scene_->drawings.at(layer).setDrawing(drawing);
}

QImage Renderer::render(const model::Viewpoint& viewpoint, QSize size, double pixelRatio,
                        std::span<const Layer> layers) {
    if (size.isEmpty()) {
        return {};
    }
    scene_->arrange(anchorFor(viewpoint.position), layers);
    scene_->level.chooseDetail(viewpoint, size.height());
    if (!std::exchange(scene_->warm, true)) {
        scene_->capture(ViewFrame(viewpoint, warmUpSize, 1));
    }

    const QSize fitted = size.scaled(size.boundedTo(largestTarget), Qt::KeepAspectRatio).expandedTo({1, 1});
    const double shrink = static_cast<double>(fitted.height()) / size.height();
    ViewFrame view(viewpoint, fitted, pixelRatio * shrink);
    view.shadesHollows = scene_->shadesHollows;
    if (const std::optional<Cut>& cut = scene_->cut) {
        view.farPlane.w = model::Viewpoint().farPlane;
        const glm::dvec3 center = cut->center.value_or(cut->through);
        view.cut = {center - viewpoint.position, glm::distance(center, cut->through)};
    }
    QImage image = scene_->capture(view);
    if (image.format() == QImage::Format_ARGB32_Premultiplied) {
        // Every pass leaves alpha at 1, so there is nothing to convert.
        image.reinterpretAsFormat(QImage::Format_RGB32);
    }
    image.convertTo(QImage::Format_RGB32);
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace sightline::views
