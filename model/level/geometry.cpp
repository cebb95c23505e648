#include "model/level/geometry.h"

#include "model/level/level_files.h"
#include "model/level/shapes.h"
#include "rig/complete_rig.h"

namespace sightline::model {

namespace {

std::vector<core::Anchor> riddenAnchors(const Project& project) {
    std::vector<core::Anchor> anchors = project.rig.anchors;
    std::erase_if(anchors, [&](const core::Anchor& anchor) {
        return std::ranges::count(project.blockout, anchor.name, &Block::anchor) == 0;
    });
    return anchors;
}

std::vector<Vec3> cornersOf(std::span<const Block> blocks) {
    std::vector<Vec3> corners;
    for (const Block& block : blocks) {
        for (const Triangle& face : solidOf(block).faces) {
            for (const dvec3& corner : face) {
                corners.push_back(toPlain(glm::clamp(corner, -core::worldLimit, core::worldLimit)));
            }
        }
    }
    return corners;
}

} // namespace

std::optional<SurfacePoint> castRay(const World& world, const Ray& ray, double reach, Filter filter) {
    const Hit hit = world.sweep(toPlain(ray.origin), toPlain(ray.at(reach)), 0, filter);
    if (!hit.found) {
        return std::nullopt;
    }
    return SurfacePoint{ray.at(hit.distance), toGlm(hit.normal), hit.distance, hit.tags};
}

Geometry::Geometry(std::shared_ptr<const Level> level, const Project& project, const Geometry* earlier)
    : level_(std::move(level)), blockout_(project.blockout), anchors_(riddenAnchors(project)),
      tagNames_(core::reliedTags(project.rig)), tagTable_(tagNames_) {
    if (level_) {
        for (const auto& [tags, mesh] : level_->meshes) {
            add(mesh, tags);
            floors_.add(mesh.floors);
        }
        things_ = level_->things;
        busyBounds_ = level_->busyBounds;
    }
    addBlockout(earlier);
    for (std::size_t thing = 0; thing < things_.size(); ++thing) {
        if (things_[thing].mesh) {
            bodies_[thing] = add(*things_[thing].mesh, things_[thing].tags);
        }
    }
}

Geometry Geometry::without(const Project& project, const std::function<bool(Id)>& isLeftOut) const {
    Project rest = project;
    std::erase_if(rest.blockout, [&](const Block& block) { return isLeftOut(block.id); });
    return {level_, rest, this};
}

void Geometry::addBlockout(const Geometry* earlier) {
    for (const Block& block : blockout_) {
        const TagSet tags = tagSetOf(block.tags);
        if (isThing(tags) || isLoose(block)) {
            Thing& thing = things_.emplace_back(Thing{block.name, tags, {}, {}, block.id, cornersOf({&block, 1}), {}});
            for (const Vec3& corner : thing.blockCorners) {
                thing.bounds.add(toGlm(corner));
            }
            thing.anchor = block.anchor;
            thing.mesh = isLoose(block) ? std::optional(Mesh(thing.blockCorners)) : std::nullopt;
        }
        if (!isLoose(block)) {
            // A hill or a planet has so many faces that it gets a tree of its own.
            const bool vast = block.shape == BlockShape::Sphere && glm::length(block.size) > 20;
            batches_[{tags, vast ? block.id : fixed::nothing}].blocks.push_back(block);
        }
    }
    for (auto& [key, batch] : batches_) {
        const bool known =
            earlier != nullptr && earlier->batches_.contains(key) && earlier->batches_.at(key).blocks == batch.blocks;
        batch.mesh = known ? earlier->batches_.at(key).mesh : Mesh(cornersOf(batch.blocks));
        add(*batch.mesh, key.first);
        busyBounds_.add(key.first.contains("water") ? Bounds() : batch.mesh->bounds);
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

const ObjectFinder& Geometry::objects() const {
    std::call_once(objects_->made, [this] { objects_->finder.emplace(level_.get(), blockout_); });
    return *objects_->finder;
}

bool Geometry::suits(const Project& project) const {
    return blockout_ == project.blockout && anchors_ == riddenAnchors(project) &&
           tagNames_ == core::reliedTags(project.rig);
}

bool Geometry::isInBlock(const dvec3& point) const {
    return std::ranges::any_of(blockout_, [&](const Block& block) {
        return glm::distance(block.position, point) < glm::length(block.size) && contains(block, point) &&
               (bitsOf(tagSetOf(block.tags)) & (tag::water | tag::foliage)) == 0;
    });
}

Geometry loadGeometry(const Project& project) {
    if (project.levelSources().empty()) {
        return {nullptr, project};
    }
    const auto file = std::make_shared<const LevelFile>(readLevelFiles(project.levelSources()));
    return {std::make_shared<const Level>(file, project.level), project};
}

} // namespace sightline::model
