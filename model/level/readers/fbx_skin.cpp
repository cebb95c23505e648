#include "model/level/readers/fbx_skin.h"

#include <glm/gtc/type_ptr.hpp>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/dual_quaternion.hpp>

namespace sightline::model::readers {
namespace {

using glm::dmat4;
using glm::dvec3;

/// What the bones do to one vertex, summed in both of the ways that a skin can ask for.
class Influences {
public:
    void add(const dmat4& transform, double weight) {
        const dvec3 scale(glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2]));
        const glm::dmat3 turn(transform[0] / scale.x, transform[1] / scale.y, transform[2] / scale.z);
        const glm::ddualquat screw(glm::normalize(glm::quat_cast(turn)), dvec3(transform[3]));
        linear_ += transform * weight;
        screw_ = screw_ + screw * (glm::dot(screw_.real, screw.real) < 0 ? -weight : weight);
        scale_ += scale * weight;
    }

    double weight() const {
        return linear_[3][3];
    }

    /// `share` is how much of it goes by dual quaternions, which keep a twisted limb's thickness.
    dmat4 blend(double share) const {
        const dmat4 linear = linear_ / weight();
        if (share <= 0) {
            return linear;
        }
        const glm::ddualquat screw = glm::normalize(screw_);
        const dmat4 rigid = glm::translate(dmat4(1), screw * dvec3(0)) * glm::mat4_cast(screw.real);
        return linear * (1 - share) + glm::scale(rigid, scale_ / weight()) * share;
    }

private:
    dmat4 linear_{0};
    glm::ddualquat screw_{glm::dquat(0, 0, 0, 0), glm::dquat(0, 0, 0, 0)};
    dvec3 scale_{0};
};

void forEachWeight(const FbxRecord& record, const char* key, std::size_t count,
                   const std::function<void(std::size_t, double)>& visit) {
    const std::span<const double> vertices = record["Indexes"].numbers();
    const std::span<const double> weights = record[key].numbers();
    for (std::size_t entry = 0; entry < std::min(vertices.size(), weights.size()); ++entry) {
        if (const std::optional<std::size_t> vertex = indexAmong(vertices[entry], count)) {
            visit(*vertex, weights[entry]);
        }
    }
}

} // namespace

bool isSkinned(const FbxObject& geometry) {
    return !geometry.linked("Deformer", "Skin").empty();
}

std::vector<Transform> poseSkin(const FbxObject& geometry, const FbxObject& model, const FbxStances& stances,
                                std::size_t count) {
    const FbxObject& skin = *geometry.linked("Deformer", "Skin").front();
    std::vector<Influences> influences(count);
    for (const FbxObject* cluster : skin.linked("Deformer")) {
        const std::vector<const FbxObject*> bones = cluster->linked("Model");
        const std::span<const double> toBone = (*cluster->record)["Transform"].numbers();
        if (bones.empty() || !stances.contains(bones.front()) || toBone.size() != 16) {
            continue;
        }
        const dmat4 transform = stances.at(bones.front()).world * glm::make_mat4(toBone.data());
        forEachWeight(*cluster->record, "Weights", count,
                      [&](std::size_t vertex, double weight) { influences[vertex].add(transform, weight); });
    }
    std::vector<double> shares(count, (*skin.record)["SkinningType"].text() == "DualQuaternion" ? 1 : 0);
    forEachWeight(*skin.record, "BlendWeights", count,
                  [&](std::size_t vertex, double share) { shares[vertex] = share; });

    const dmat4 geometric = geometricTransform(model);
    std::vector<Transform> poses;
    poses.reserve(count);
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        const bool isHeld = influences[vertex].weight() > 0;
        poses.emplace_back((isHeld ? influences[vertex].blend(shares[vertex]) : stances.at(&model).world) * geometric);
    }
    return poses;
}

} // namespace sightline::model::readers
