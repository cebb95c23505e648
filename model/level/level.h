#pragma once

#include "model/level/mesh.h"
#include "model/level/tagging.h"

#include <map>

namespace sightline::model {

/// Something that play deals with on its own: a crate, an item, a person or a target.
struct Thing {
    std::string name;
    TagSet tags;
    Bounds bounds;
    std::vector<std::size_t> parts; ///< Of the level.
    Id block = fixed::nothing;      ///< Or of the blockout.
    std::vector<Vec3> corners;      ///< It may have none unless it is loose.
    std::optional<Mesh> mesh;       ///< Only if it is loose.
    std::string anchor{};           ///< That it rides, if any.
};

bool isThing(const TagSet& tags);

/// Whether play can move it or take it away, so that it needs a body of its own.
bool isLoose(const TagSet& tags);
bool isLoose(const Block& block);

/// Takes a level file's coordinates to the world's.
glm::dmat3 placementOf(const LevelSettings& settings);

/// A level's file, scaled, turned and tagged. It is immutable.
class Level {
public:
    Level(std::shared_ptr<const LevelFile> source, const LevelSettings& with);

    /// The part whose surface passes through a point.
    std::optional<std::size_t> partAt(const dvec3& point) const;

    /// The vertex that is nearest to a point, if one is within reach.
    std::optional<dvec3> nearestVertex(const dvec3& point, double reach) const;

    std::shared_ptr<const LevelFile> file;
    LevelSettings settings;
    Tagging tagging;
    std::vector<Bounds> partBounds;
    Bounds busyBounds;
    std::map<TagSet, Mesh> meshes; ///< All that is not loose.
    std::vector<Thing> things;

private:
    std::vector<Vec3> cornersOf(const Part& part) const;
    Thing& thingFor(std::size_t part, std::vector<std::size_t>& ofOwner);
};

} // namespace sightline::model
