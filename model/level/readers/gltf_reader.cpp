#include "model/level/readers/gltf_reader.h"

#include "model/level/readers/gltf_document.h"
#include "model/level/readers/gltf_draco.h"
#include "model/level/readers/gltf_meshopt.h"
#include "model/level/readers/gltf_nodes.h"
#include "model/level/readers/gltf_primitive.h"
#include "model/level/readers/unreadable.h"

namespace sightline::model::readers {
namespace {

const tinygltf::Mesh& meshOf(const tinygltf::Model& model, int node) {
    return itemAt(model.meshes, model.nodes[node].mesh, "mesh");
}

std::vector<LevelCamera> camerasOf(const tinygltf::Model& model, const NodeTree& tree) {
    std::vector<LevelCamera> cameras;
    for (const int index : tree.cameraNodes()) {
        const tinygltf::Node& node = model.nodes[index];
        const double fov = node.camera < std::ssize(model.cameras) ? model.cameras[node.camera].perspective.yfov : 0;
        const glm::dvec3 position = tree.transformOf(index)[3];
        const glm::dvec3 direction = -glm::normalize(glm::dvec3(tree.transformOf(index)[2]));
        if (fov > 0 && std::isfinite(glm::length(position + direction))) {
            cameras.push_back({node.name, position, direction, glm::degrees(fov)});
        }
    }
    return cameras;
}

void addNode(const tinygltf::Model& model, const NodeTree& tree, int index, const std::vector<UvMapping>& mappings,
             LevelBuilder& builder) {
    const tinygltf::Node& node = model.nodes[index];
    const tinygltf::Mesh& mesh = meshOf(model, index);
    const std::string path = tree.pathOf(index);
    const std::vector<glm::dmat4> joints = node.skin < 0 ? std::vector<glm::dmat4>() : tree.jointTransforms(node.skin);
    const Pose pose{node.weights.empty() ? mesh.weights : node.weights, joints};
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
        if (triangleCount(model, primitive) == 0) {
            builder.warn(pointsAndLinesWarning);
            continue;
        }
        const UvMapping mapping =
            primitive.material < 0 ? UvMapping() : itemAt(mappings, primitive.material, "material");
        const Placements placements = tree.placementsOf(index, isSkinned(primitive, pose));
        if (placements.count > 0) {
            builder.addPart(path, readPrimitive(model, primitive, pose, mapping), placements);
        }
    }
}

} // namespace

LevelFile readGltf(const std::filesystem::path& path, Bytes content, ProgressMeter& progress) {
    // The model copies what it needs, so the file's bytes are let go at once.
    tinygltf::Model model = loadGltfDocument(path.parent_path(), std::exchange(content, {}));
    const NodeTree tree(model);
    const std::vector<int> nodes = tree.meshNodes();
    LevelBuilder builder(progress);
    for (const int node : nodes) {
        for (const tinygltf::Primitive& primitive : meshOf(model, node).primitives) {
            builder.expectTriangles(triangleCount(model, primitive), tree.instanceCount(node));
        }
    }
    progress.finish(parsingStage);

    unpackMeshopt(model, progress);
    unpackDraco(model, progress);
    const std::vector<UvMapping> mappings = addGltfMaterials(model, path.parent_path(), builder);
    progress.finish(unpackingStage);

    for (const int node : nodes) {
        addNode(model, tree, node, mappings, builder);
    }
    LevelFile level = builder.finish();
    level.cameras = camerasOf(model, tree);
    return level;
}

} // namespace sightline::model::readers
