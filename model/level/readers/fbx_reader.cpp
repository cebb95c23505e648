#include "model/level/readers/fbx_reader.h"

#include "model/level/readers/fbx_geometry.h"
#include "model/level/readers/fbx_skin.h"
#include "model/level/readers/unreadable.h"

#include <algorithm>

namespace sightline::model::readers {
namespace {

class FbxReader {
public:
    FbxReader(const FbxRecord& file, const std::filesystem::path& folder, ProgressMeter& progress)
        : progress_(progress), objects_(file), builder_(progress), materials_(objects_, folder, builder_) {}

    LevelFile read() {
        placeChildren(objects_.root(), FbxStance(), noNode, 1);
        progress_.finish(unpackingStage);
        for (std::size_t node = 0; node < models_.size(); ++node) {
            for (const FbxObject* geometry : models_[node]->linked("Geometry")) {
                addGeometry(*geometry, node);
            }
            progress_.report(placingStage, node, models_.size());
        }
        return builder_.finish();
    }

private:
    void placeChildren(const FbxObject& parent, const FbxStance& stance, std::size_t parentNode, int depth) {
        for (const FbxObject* model : parent.linked("Model")) {
            if (depth > maxNodeDepth) {
                throw Unreadable("node \"{}\" is nested more than {} deep", model->name(), maxNodeDepth);
            }
            const auto [placed, isNew] = stances_.try_emplace(model, stance.ofChild(*model));
            if (!isNew) {
                continue;
            }
            Node node{model->name(), parentNode, model->number("Visibility", 1) == 0, model->type() == "LodGroup"};
            if (const FbxRecord& tags = model->property("tags")) {
                node.tags = tagsInText(std::string(tags.text(FbxObject::firstValue)));
            }
            node.transform = Transform(placed->second.world);
            models_.push_back(model);
            placeChildren(*model, placed->second, builder_.addNode(std::move(node)), depth + 1);
        }
    }

    void addGeometry(const FbxObject& geometry, std::size_t node) {
        if (geometry.type() != "Mesh") {
            builder_.warn(geometry.type() == "Line" ? pointsAndLinesWarning
                                                    : "NURBS were left out; export them as meshes.");
            return;
        }
        const FbxObject& model = *models_[node];
        const bool skinned = isSkinned(geometry);
        std::vector<const FbxObject*> key = model.linked("Material");
        std::vector<FbxSurface> surfaces(std::max<std::size_t>(key.size(), 1));
        std::ranges::transform(key, surfaces.begin(),
                               [&](const FbxObject* material) { return materials_.use(*material); });
        key.insert(key.end(), {&geometry, skinned ? &model : nullptr});
        const auto [meshes, isNew] = meshesOf_.try_emplace(key);
        if (isNew) {
            for (LevelMesh& mesh : readFbxGeometry(geometry, model, surfaces, stances_, builder_)) {
                meshes->second.push_back(builder_.addMesh(std::move(mesh), node));
            }
        }
        const Transform transform = skinned ? glm::dmat4(1) : stances_.at(&model).world * geometricTransform(model);
        for (const std::size_t mesh : meshes->second) {
            builder_.addPart(node, mesh, {transform});
        }
    }

    ProgressMeter& progress_;
    FbxObjects objects_;
    LevelBuilder builder_;
    FbxMaterials materials_;
    std::vector<const FbxObject*> models_; ///< By their nodes.
    FbxStances stances_;
    /// Models share meshes if they have the same geometry and materials.
    std::map<std::vector<const FbxObject*>, std::vector<std::size_t>> meshesOf_;
};

} // namespace

LevelFile readFbx(const std::filesystem::path& path, Bytes content, ProgressMeter& progress) {
    const FbxRecord file = parseFbx(std::exchange(content, {}), progress);
    if (!file["Objects"] || !file["Connections"]) {
        throw Unreadable("is cut short, or is not FBX: it lacks its objects or their connections");
    }
    LevelFile level = FbxReader(file, path.parent_path(), progress).read();
    level.declared = declaredPlacing(file);
    return level;
}

} // namespace sightline::model::readers
