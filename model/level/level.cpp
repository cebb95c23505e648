#include "model/level/level.h"

#include "math/sphere_triangle.h"

namespace sightline::model {

bool isLoose(const TagSet& tags) {
    return tags.contains("pushable") || tags.contains("item");
}

bool isLoose(const Block& block) {
    return !block.anchor.empty() || isLoose(tagSetOf(block.tags));
}

bool isThing(const TagSet& tags) {
    return isLoose(tags) || tags.contains("npc") || tags.contains("target");
}

glm::dmat3 placementOf(const LevelSettings& settings) {
    const glm::dmat3 turn = settings.up == UpAxis::Z ? glm::dmat3(unitX, -unitZ, unitY) : glm::dmat3(1);
    return turn * settings.scale;
}

Level::Level(std::shared_ptr<const LevelFile> source, const LevelSettings& with)
    : file(std::move(source)), settings(with), tagging(applyRules(*file, with.rules)) {
    std::map<TagSet, std::vector<Vec3>> byTags;
    std::map<std::pair<std::string, TagSet>, std::vector<std::size_t>> thingsByOwner;
    std::vector<Vec3> all;
    for (std::size_t part = 0; part < file->parts.size(); ++part) {
        const std::vector<Vec3> corners = cornersOf(file->parts[part]);
        const PartTags& tagged = tagging.parts[part];
        Bounds& bounds = partBounds.emplace_back();
        for (const Vec3& corner : corners) {
            bounds.add(toGlm(corner));
        }
        all.insert(all.end(), corners.begin(), corners.end());
        if (!file->parts[part].collides) {
            continue;
        }
        Thing* thing = isThing(tagged.tags) ? &thingFor(part, thingsByOwner[{tagged.owner, tagged.tags}]) : nullptr;
        std::vector<Vec3>& group = isLoose(tagged.tags) ? thing->corners : byTags[tagged.tags];
        group.insert(group.end(), corners.begin(), corners.end());
    }
    busyBounds = busyBoundsOf(std::exchange(all, {}));
    for (const auto& [tags, corners] : byTags) {
        meshes.emplace(tags, Mesh(corners));
    }
    for (Thing& thing : things) {
        if (isLoose(thing.tags)) {
            thing.mesh.emplace(thing.corners);
        }
    }
}

/// Instances share a name, so a part joins a thing of its owner's only if it touches it.
Thing& Level::thingFor(std::size_t part, std::vector<std::size_t>& ofOwner) {
    const auto touches = [&](std::size_t thing) { return things[thing].bounds.meets(partBounds[part], -0.005); };
    auto found = std::find_if(ofOwner.begin(), ofOwner.end(), touches);
    if (found == ofOwner.end()) {
        found = ofOwner.insert(ofOwner.end(), things.size());
        Thing& added = things.emplace_back();
        added.name = file->parts[part].node.substr(file->parts[part].node.rfind('/') + 1);
        added.tags = tagging.parts[part].tags;
    }
    Thing& thing = things[*found];
    thing.parts.push_back(part);
    thing.bounds.add(partBounds[part]);
    return thing;
}

std::vector<Vec3> Level::cornersOf(const Part& part) const {
    const glm::dmat3 placement = placementOf(settings);
    std::vector<Vec3> corners;
    corners.reserve(part.indices.size());
    for (const std::uint32_t index : part.indices) {
        const dvec3 corner = placement * (part.origin + dvec3(part.positions[index]));
        corners.push_back(toPlain(glm::clamp(corner, -core::worldLimit, core::worldLimit)));
    }
    return corners;
}

std::optional<std::size_t> Level::partAt(const dvec3& point) const {
    constexpr double tolerance = 0.005;
    std::optional<std::size_t> found;
    double nearest = tolerance;
    for (std::size_t part = 0; part < partBounds.size(); ++part) {
        if (!file->parts[part].collides || !partBounds[part].meets({point, point}, tolerance)) {
            continue;
        }
        const std::vector<Vec3> corners = cornersOf(file->parts[part]);
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            const Triangle triangle{toGlm(corners[first]), toGlm(corners[first + 1]), toGlm(corners[first + 2])};
            const double gap = glm::distance(core::nearestOnTriangle(point, triangle), point);
            found = gap < nearest ? part : found;
            nearest = std::min(nearest, gap);
        }
    }
    return found;
}

std::optional<dvec3> Level::nearestVertex(const dvec3& point, double reach) const {
    const glm::dmat3 placement = placementOf(settings);
    const dvec3 inFile = glm::inverse(placement) * point;
    std::optional<dvec3> found;
    double least = std::pow(reach / settings.scale, 2);
    for (std::size_t index = 0; index < partBounds.size(); ++index) {
        const Part& part = file->parts[index];
        if (!partBounds[index].meets({point, point}, reach)) {
            continue;
        }
        for (const glm::vec3& position : part.positions) {
            if (const double gap = core::lengthSquared(part.origin + dvec3(position) - inFile); gap < least) {
                least = gap;
                found = placement * (part.origin + dvec3(position));
            }
        }
    }
    return found;
}

} // namespace sightline::model
