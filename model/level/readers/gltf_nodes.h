#pragma once

#include "model/level/readers/level_builder.h"

#include <tiny_gltf.h>

namespace sightline::model::readers {

/// The nodes of a glTF document, checked to form trees, and where each stands in the world.
class NodeTree {
public:
    explicit NodeTree(const tinygltf::Model& model);

    /// The nodes with a mesh in the default scene, parents first.
    std::vector<int> meshNodes() const;
    std::vector<int> cameraNodes() const;

    const glm::dmat4& transformOf(int node) const {
        return *worldTransforms_[node];
    }

    std::string pathOf(int node) const;

    /// Needs no buffer, so it can be asked before anything is decompressed.
    std::size_t instanceCount(int node) const;

    /// Where the node's mesh stands: once, or once for each of its instances.
    Placements placementsOf(int node, bool isSkinned) const;

    /// For each joint of a skin, the transform from the mesh's coordinates to the world.
    std::vector<glm::dmat4> jointTransforms(int skin) const;

private:
    void findParents();
    void place(int node, const glm::dmat4& parentTransform, int depth);
    std::vector<int> parentlessNodes() const;
    std::vector<int> sceneRoots() const;
    void collect(const std::vector<int>& nodes, int tinygltf::Node::* part, std::vector<int>& found) const;

    const tinygltf::Model& model_;
    std::vector<int> parents_;
    std::vector<std::optional<glm::dmat4>> worldTransforms_;
};

} // namespace sightline::model::readers
