#include "model/level/readers/gltf_reader.h"

#include "model/level/readers/gltf_document.h"
#include "model/level/readers/gltf_draco.h"
#include "model/level/readers/gltf_extensions.h"
#include "model/level/readers/gltf_extras.h"
#include "model/level/readers/gltf_meshopt.h"
#include "model/level/readers/gltf_primitive.h"
#include "model/level/readers/unreadable.h"

namespace sightline::model::readers {
namespace {

const tinygltf::Mesh& meshOf(const tinygltf::Model& model, const tinygltf::Node& node) {
    static const tinygltf::Mesh nothing;
    return node.mesh >= 0 ? itemAt(model.meshes, node.mesh, "mesh") : nothing;
}

/// Before anything is decompressed, so that too large a level is refused at once.
void checkSize(const tinygltf::Model& model, const NodeTree& tree) {
    Tally tally;
    std::set<const tinygltf::Primitive*> stored;
    for (const int node : tree.sceneNodes()) {
        for (const tinygltf::Primitive& primitive : meshOf(model, model.nodes[node]).primitives) {
            const std::size_t triangles = triangleCount(model, primitive);
            tally.addMesh(stored.insert(&primitive).second ? triangles : 0);
            tally.addCopies(triangles, tree.instanceCount(node));
        }
    }
}

std::vector<LevelCamera> camerasOf(const tinygltf::Model& model, const NodeTree& tree) {
    std::vector<LevelCamera> cameras;
    for (const int index : tree.sceneNodes()) {
        const tinygltf::Node& node = model.nodes[index];
        const bool hasCamera = node.camera >= 0 && node.camera < std::ssize(model.cameras);
        const double fov = hasCamera ? model.cameras[node.camera].perspective.yfov : 0;
        const glm::dvec3 position = tree.transformOf(index)[3];
        const glm::dvec3 direction = -glm::normalize(glm::dvec3(tree.transformOf(index)[2]));
        if (fov > 0 && std::isfinite(glm::length(position + direction))) {
            cameras.push_back({node.name, position, direction, glm::degrees(fov)});
        }
    }
    return cameras;
}

/// Adds nodes to the level, and reads each mesh that they share only once.
class NodeReader {
public:
    NodeReader(const tinygltf::Model& model, const NodeTree& tree, std::vector<UvMapping> mappings,
               LevelBuilder& builder)
        : model_(model), tree_(tree), mappings_(std::move(mappings)), builder_(builder), numbers_(model.nodes.size()) {}

    void add(int index) {
        const tinygltf::Node& source = model_.nodes[index];
        const tinygltf::Mesh& mesh = meshOf(model_, source);
        Node node{source.name.empty() ? fmt::format("node {}", index) : source.name};
        node.parent = tree_.parentOf(index) >= 0 ? numbers_[tree_.parentOf(index)] : noNode;
        node.hidden = !Extension(source.extensions, visibilityExtension).flag("visible", true);
        node.tags = tagsIn(source.extras) ? tagsIn(source.extras) : tagsIn(mesh.extras);
        node.meshName = mesh.name;
        node.transform = Transform(tree_.transformOf(index));
        numbers_[index] = builder_.addNode(std::move(node));

        const std::vector<glm::dmat4> joints =
            source.skin < 0 ? std::vector<glm::dmat4>() : tree_.jointTransforms(source.skin);
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            addPrimitive(index, primitive, {source.weights.empty() ? mesh.weights : source.weights, joints});
        }
    }

private:
    void addPrimitive(int node, const tinygltf::Primitive& primitive, const Pose& pose) {
        if (triangleCount(model_, primitive) == 0) {
            builder_.warn(pointsAndLinesWarning);
            return;
        }
        const bool skinned = isSkinned(primitive, pose);
        const auto [mesh, isNew] =
            meshes_.try_emplace({&primitive, skinned ? model_.nodes[node].skin : -1, model_.nodes[node].weights});
        if (isNew) {
            const UvMapping mapping =
                primitive.material < 0 ? UvMapping() : itemAt(mappings_, primitive.material, "material");
            mesh->second = builder_.addMesh(readPrimitive(model_, primitive, pose, mapping), numbers_[node]);
        }
        builder_.addPart(numbers_[node], mesh->second, tree_.copiesOf(node, skinned));
    }

    const tinygltf::Model& model_;
    const NodeTree& tree_;
    std::vector<UvMapping> mappings_;
    LevelBuilder& builder_;
    std::vector<std::size_t> numbers_; ///< The builder's, for each node.
    /// By primitive, skin and morph weights.
    std::map<std::tuple<const tinygltf::Primitive*, int, std::vector<double>>, std::size_t> meshes_;
};

} // namespace

LevelFile readGltf(const std::filesystem::path& path, Bytes content, ProgressMeter& progress) {
    // The model copies what it needs, so the file's bytes are let go at once.
    tinygltf::Model model = loadGltfDocument(path.parent_path(), std::exchange(content, {}));
    const NodeTree tree(model);
    checkSize(model, tree);
    progress.finish(parsingStage);

    LevelBuilder builder(progress);
    unpackMeshopt(model, progress);
    unpackDraco(model, progress);
    NodeReader reader(model, tree, addGltfMaterials(model, path.parent_path(), builder), builder);
    progress.finish(unpackingStage);

    const std::vector<int> nodes = tree.sceneNodes();
    for (std::size_t done = 0; done < nodes.size(); ++done) {
        reader.add(nodes[done]);
        progress.report(placingStage, done, nodes.size());
    }
    LevelFile level = builder.finish();
    level.cameras = camerasOf(model, tree);
    level.spawn = spawnIn(model, tree);
    level.declared = Placing();
    return level;
}

} // namespace sightline::model::readers
