#include "model/level/geometry.h"

#include "model/level/shapes.h"
#include "rig/complete_rig.h"

namespace sightline::model {

std::optional<SurfacePoint> castRay(const World& world, const Ray& ray, double reach, Filter filter) {
    const Hit hit = world.sweep(toPlain(ray.origin), toPlain(ray.at(reach)), 0, filter);
    if (!hit.found) {
        return std::nullopt;
    }
    return SurfacePoint{ray.at(hit.distance), toGlm(hit.normal), hit.distance, hit.tags};
}

Geometry::Geometry(std::shared_ptr<const Level> level, const Project& project)
    : level_(std::move(level)), blockout_(project.blockout), tagNames_(core::reliedTags(project.rig)),
      tagTable_(tagNames_) {
    if (level_) {
        for (const auto& [tags, mesh] : level_->meshes) {
            add(mesh, tags);
            floors_.add(mesh.floors);
        }
        things_ = level_->things;
        busyBounds_ = level_->busyBounds;
    }
    addBlockout();
    for (std::size_t thing = 0; thing < things_.size(); ++thing) {
        if (things_[thing].mesh) {
            bodies_[thing] = add(*things_[thing].mesh, things_[thing].tags);
        }
    }
}

void Geometry::addBlockout() {
    std::map<TagSet, std::vector<Vec3>> byTags;
    for (const Block& block : blockout_) {
        Thing thing{block.name, tagSetOf(block.tags), {}, {}, block.id, {}, {}};
        std::vector<Vec3>& corners = isLoose(thing.tags) ? thing.corners : byTags[thing.tags];
        for (const Triangle& face : solidOf(block).faces) {
            for (const dvec3& corner : face) {
                corners.push_back(toPlain(glm::clamp(corner, -core::worldLimit, core::worldLimit)));
                thing.bounds.add(toGlm(corners.back()));
            }
        }
        if (!thing.tags.contains("water")) {
            busyBounds_.add(thing.bounds);
        }
        if (isLoose(thing.tags)) {
            thing.mesh.emplace(thing.corners);
        }
        if (isThing(thing.tags)) {
            things_.push_back(std::move(thing));
        }
    }
    for (const auto& [tags, corners] : byTags) {
        add(Mesh(corners), tags);
    }
}

std::size_t Geometry::add(const Mesh& mesh, const TagSet& tags) {
    tagsFound_.insert(tags.begin(), tags.end());
    triangles_ += mesh.triangles;
    bounds_.add(mesh.bounds);
    return world_.add(mesh.trees, bitsOf(tags));
}

Tags Geometry::bitsOf(const TagSet& tags) const {
    return tagTable_.bits({tags.begin(), tags.end()});
}

bool Geometry::isFloor(const SurfacePoint& point) const {
    return floors_.pushOut(toPlain(point.position), 1e-3, {}).found;
}

bool Geometry::suits(const Project& project) const {
    return blockout_ == project.blockout && tagNames_ == core::reliedTags(project.rig);
}

Geometry loadGeometry(const Project& project) {
    if (project.level.file.empty()) {
        return {nullptr, project};
    }
    const auto file = std::make_shared<const LevelFile>(readLevelFile(project.levelPath()));
    return {std::make_shared<const Level>(file, project.level), project};
}

} // namespace sightline::model
