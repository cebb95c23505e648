#include "views/render/materials.h"

#include <QFile>
#include <QVector4D>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace sightline::views {
namespace {

using namespace Qt3DRender;
using Alpha = model::Material::Alpha;

class ImageGenerator : public QTextureImageDataGenerator {
public:
    ImageGenerator(QImage image, std::function<void()> onUpload)
        : image_(std::move(image)), onUpload_(std::move(onUpload)) {}

    QTextureImageDataPtr operator()() override {
        if (onUpload_) {
            onUpload_();
        }
        auto data = QTextureImageDataPtr::create();
        data->setImage(image_);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override {
        return &other == this;
    }

    qintptr id() const override {
        return Qt3DCore::functorTypeId<ImageGenerator>();
    }

private:
    QImage image_;
    std::function<void()> onUpload_;
};

class GeneratedImage : public QAbstractTextureImage {
public:
    explicit GeneratedImage(QTextureImageDataGeneratorPtr generator) : generator_(std::move(generator)) {}

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override {
        return generator_;
    }

private:
    QTextureImageDataGeneratorPtr generator_;
};

QByteArray readShader(const QString& name) {
    QFile file(":/shaders/" + name);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("The shader %s was not compiled into the program.", qPrintable(name));
    }
    return file.readAll();
}

QEffect* makeEffect(Pass pass, const QString& shader, const QByteArrayList& features, Qt3DCore::QNode* parent) {
    QByteArray preamble = "#version 330 core\n";
    for (const QByteArray& feature : features) {
        preamble += "#define " + feature + "\n";
    }
    preamble += readShader("view.glsl");

    auto* program = new QShaderProgram;
    program->setVertexShaderCode(preamble + readShader(shader + ".vert"));
    program->setFragmentShaderCode(preamble + readShader(shader + ".frag"));

    auto* renderPass = new QRenderPass;
    renderPass->setShaderProgram(program);
    renderPass->addFilterKey(makePassKey(pass));

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(renderPass);

    auto* effect = new QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

} // namespace

QFilterKey* makePassKey(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

QAbstractTexture* makeTexture(const QImage& image, Qt3DCore::QNode* parent, const std::function<void()>& onUpload) {
    auto* texture = new QTexture2D(parent);
    texture->setFormat(QAbstractTexture::SRGB8_Alpha8);
    texture->setSize(image.width(), image.height());
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->wrapMode()->setX(QTextureWrapMode::Repeat);
    texture->wrapMode()->setY(QTextureWrapMode::Repeat);
    texture->addTextureImage(new GeneratedImage(QSharedPointer<ImageGenerator>::create(image, onUpload)));
    return texture;
}

Materials::Materials(Qt3DCore::QNode* owner) : owner_(owner) {}

QMaterial* Materials::sky() {
    return make(Pass::Sky, "sky", {}, owner_);
}

QMaterial* Materials::hollows(bool flat) {
    return flat ? make(Pass::Lines, "hollows", {"FLAT"}, owner_) : make(Pass::Hollows, "hollows", {}, owner_);
}

QMaterial* Materials::focus() {
    return make(Pass::Focus, "focus", {}, owner_);
}

QMaterial* Materials::solid(bool grid) {
    QByteArrayList features{"DITHERED"};
    if (grid) {
        features << "GRID";
    }
    return make(Pass::Opaque, "surface", features, owner_);
}

QMaterial* Materials::glass() {
    return make(Pass::Glass, "glass", {}, owner_);
}

QMaterial* Materials::lines() {
    return make(Pass::Lines, "line", {}, owner_);
}

QMaterial* Materials::surface(const SurfaceStyle& style, QAbstractTexture* texture, Qt3DCore::QNode* parent) {
    QByteArrayList features;
    if (style.normals) {
        features << "NORMALS";
    }
    if (style.instanced) {
        features << "INSTANCED";
    }
    if (style.grid) {
        features << "GRID";
    }
    if (texture != nullptr) {
        features << "TEXTURED";
    }
    if (fades()) {
        features << "FADED";
    }
    if (style.alpha != Alpha::Opaque) {
        features << (style.alpha == Alpha::Mask ? "MASKED" : "BLENDED");
    }

    const Pass pass = style.alpha == Alpha::Blend ? Pass::Blended : Pass::Opaque;
    QMaterial* material = make(pass, "surface", features, parent);
    if (texture != nullptr) {
        material->addParameter(new QParameter("baseTexture", texture));
    }
    if (style.alpha == Alpha::Mask) {
        material->addParameter(new QParameter("alphaCutoff", style.alphaCutoff));
    }
    if (fades()) {
        material->addParameter(fades_);
    }
    return material;
}

void Materials::fade(const std::map<std::size_t, float>& opacities) {
    constexpr qsizetype mostFaded = 32;
    QVariantList pairs;
    for (const auto& [object, opacity] : opacities) {
        pairs << QVector4D(static_cast<float>(object), opacity, 0, 0);
    }
    pairs.resize(mostFaded, QVector4D(-1, 1, 0, 0));
    if (!fades()) {
        fades_ = new QParameter("fades[0]", pairs, owner_);
    }
    fades_->setValue(pairs);
}

QMaterial* Materials::make(Pass pass, const QString& shader, const QByteArrayList& features, Qt3DCore::QNode* parent) {
    QEffect*& effect = effects_[shader + ' ' + features.join(' ')];
    if (effect == nullptr) {
        effect = makeEffect(pass, shader, features, owner_);
    }
    auto* material = new QMaterial(parent);
    material->setEffect(effect);
    return material;
}

} // namespace sightline::views
