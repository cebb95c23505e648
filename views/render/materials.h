#pragma once

#include "views/render/prepared_level.h"

#include <QByteArrayList>

#include <cstdint>
#include <functional>
#include <map>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
class QEffect;
class QFilterKey;
class QMaterial;
class QParameter;
} // namespace Qt3DRender

namespace sightline::views {

/// The steps of a frame, in their order.
enum class Pass : std::uint8_t { Opaque, Sky, Hollows, Blended, Glass, Lines, Focus };

/// Marks a material, or a branch of the frame graph, as belonging to a pass.
Qt3DRender::QFilterKey* makePassKey(Pass pass);

/// Makes a repeating, mipmapped sRGB texture. `onUpload` runs with Qt 3D's OpenGL context current.
Qt3DRender::QAbstractTexture* makeTexture(const QImage& image, Qt3DCore::QNode* parent,
                                          const std::function<void()>& onUpload = {});

/// Makes materials, and compiles each variant of a shader once.
class Materials {
public:
    /// `owner` keeps the shaders, and every material but a level's.
    explicit Materials(Qt3DCore::QNode* owner);

    Qt3DRender::QMaterial* sky();
    Qt3DRender::QMaterial* hollows(bool flat);
    Qt3DRender::QMaterial* focus();
    Qt3DRender::QMaterial* solid(bool grid);
    Qt3DRender::QMaterial* glass();
    Qt3DRender::QMaterial* lines();
    Qt3DRender::QMaterial* surface(const SurfaceStyle& style, Qt3DRender::QAbstractTexture* texture,
                                   Qt3DCore::QNode* parent);

    /// Surfaces can fade only if they were made after the first call, since fading slows a software renderer.
    void fade(const std::map<std::size_t, float>& opacities);

    bool fades() const {
        return fades_ != nullptr;
    }

private:
    Qt3DRender::QMaterial* make(Pass pass, const QString& shader, const QByteArrayList& features,
                                Qt3DCore::QNode* parent);

    Qt3DCore::QNode* owner_;
    Qt3DRender::QParameter* fades_ = nullptr;
    std::map<QString, Qt3DRender::QEffect*> effects_;
};

} // namespace sightline::views
