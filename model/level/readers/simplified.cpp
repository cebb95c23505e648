#include "model/level/readers/simplified.h"

#include <meshoptimizer.h>

namespace sightline::model::readers {

std::vector<std::uint32_t> simplified(const LevelMesh& mesh, double share) {
    if (share >= 1 || mesh.indices.empty()) {
        return mesh.indices;
    }
    const std::vector<glm::vec3> positions(mesh.positions.begin(), mesh.positions.end());
    const auto wanted = static_cast<std::size_t>(static_cast<double>(mesh.indices.size()) * share);
    std::vector<std::uint32_t> indices(mesh.indices.size());
    indices.resize(meshopt_simplifySloppy(indices.data(), mesh.indices.data(), mesh.indices.size(), &positions[0].x,
                                          positions.size(), sizeof(glm::vec3), wanted, 1, nullptr));
    return indices;
}

} // namespace sightline::model::readers
