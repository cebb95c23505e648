#include "views/controllers/stand_ins.h"
#include "model/level/level_files.h"
#include "model/level/mesh_copy.h"
#include "model/level/readers/simplified.h"

#include <QImage>
#include <glm/gtc/color_space.hpp>

namespace sightline::views {
namespace {

using namespace model;

core::Names modelsOf(const Project& project) {
    core::Names files;
    std::ranges::transform(project.characters, std::back_inserter(files), &CharacterSettings::model);
    std::erase(files, "");
    return files;
}

/// A drawing has no textures, so each triangle takes the colour of its middle.
Color colorOfFace(const LevelMesh& mesh, std::span<const std::uint32_t> face, const Material& material,
                  const QImage& texture) {
    glm::vec4 tint(0);
    glm::vec2 uv(0);
    for (const std::uint32_t index : face) {
        tint += (mesh.colors.empty() ? glm::vec4(1) : mesh.colors[index]) / 3.0F;
        uv += (mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[index]) / 3.0F;
    }
    Color color = glm::convertLinearToSRGB(material.color * tint);
    if (!texture.isNull()) {
        const glm::ivec2 pixel(glm::fract(uv) * glm::vec2(texture.width() - 1, texture.height() - 1));
        const QColor texel = texture.pixelColor(pixel.x, pixel.y);
        color *= Color(texel.redF(), texel.greenF(), texel.blueF(), 1);
    }
    return color;
}

/// Models face +Z, as glTF has it.
void fitToFigure(Drawing& drawing) {
    Bounds bounds;
    for (const Drawing::Triangle& triangle : drawing.solid) {
        std::ranges::for_each(triangle.corners, [&](const dvec3& corner) { bounds.add(corner); });
    }
    const dvec3 feet(bounds.center().x, bounds.min.y, bounds.center().z);
    const double scale = BodySettings().height / std::max(bounds.size().y, 1e-9);
    for (Drawing::Triangle& triangle : drawing.solid) {
        for (dvec3& corner : triangle.corners) {
            corner = (corner - feet) * dvec3(-scale, scale, -scale);
        }
    }
}

/// It is posed anew for every picture, so a fine model is thinned.
Drawing drawingOfModel(const LevelFile& file) {
    constexpr double mostTriangles = 20000;
    double triangles = 0;
    for (const Part& part : file.parts) {
        triangles += static_cast<double>(part.copies.size() * file.meshes[part.mesh].triangles());
    }
    std::vector<QImage> textures;
    textures.reserve(file.textures.size());
    for (const Texture& texture : file.textures) {
        textures.push_back(QImage::fromData(QByteArrayView(texture.bytes)));
    }
    Drawing drawing;
    for (const Part& part : file.parts) {
        const LevelMesh& mesh = file.meshes[part.mesh];
        const Material material = mesh.material >= 0 ? file.materials[mesh.material] : Material();
        const QImage texture = material.texture >= 0 ? textures[material.texture] : QImage();
        const std::vector<std::uint32_t> indices = readers::simplified(mesh, mostTriangles / triangles);
        for (const Transform& copy : part.drawn ? part.copies : std::vector<Transform>()) {
            const MeshCopy placed{&mesh, file.declared.value_or(Placing()).matrix() * copy};
            for (std::size_t first = 0; first < indices.size(); first += 3) {
                const std::span face(&indices[first], 3);
                drawing.solid.push_back({{placed.vertex(face[0]), placed.vertex(face[1]), placed.vertex(face[2])},
                                         colorOfFace(mesh, face, material, texture)});
            }
        }
    }
    fitToFigure(drawing);
    return drawing;
}

} // namespace

StandIns::StandIns(Document& document) : document_(document) {
    document.opened.listen(this, [this] { wanted_.clear(); });
    document.changed.listen(this, [this] {
        if (modelsOf(document_.project()) != wanted_) {
            reload();
        }
    });
}

void StandIns::reload() {
    wanted_ = modelsOf(document_.project());
    job_.start([this, project = document_.project()](const std::atomic<bool>& /*cancelled*/) -> Background::Finish {
        std::map<std::string, Model> models;
        for (const std::string& file : modelsOf(project)) {
            try {
                models[file].drawing = drawingOfModel(readLevelFiles({{project.resolve(file)}}));
            } catch (const std::exception& error) {
                models[file].error = error.what();
            }
        }
        return [this, models] {
            models_ = models;
            loaded.send();
        };
    });
}

const Drawing* StandIns::of(const CharacterSettings& character) const {
    const auto found = models_.find(character.model);
    return found != models_.end() && found->second.error.empty() ? &found->second.drawing : nullptr;
}

core::Problems StandIns::problems() const {
    core::Problems problems;
    const std::vector<CharacterSettings>& characters = document_.project().characters;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        if (const auto found = models_.find(characters[index].model);
            found != models_.end() && !found->second.error.empty()) {
            core::addWarning(problems, core::indexPath("characters", index) + ".model", found->second.error);
        }
    }
    return problems;
}

} // namespace sightline::views
