#pragma once

#include "model/level/level_file.h"
#include "model/level/readers/files.h"
#include "model/level/readers/progress_meter.h"

#include <map>

namespace sightline::model::readers {

/// The most triangles a level may have, every instance counted.
constexpr std::size_t maxTriangles = 50'000'000;

/// How deeply nodes may be nested.
constexpr int maxNodeDepth = 1000;

constexpr const char* pointsAndLinesWarning = "Points and lines were left out.";

/// Triangles before their node's transform. The lists follow the rules of `Part`.
struct Mesh {
    int material = -1;
    std::vector<glm::dvec3> positions;
    std::vector<glm::dvec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec4> colors;
    std::vector<std::uint32_t> indices;
};

/// Where the copies of a mesh stand. They are asked for one at a time because there can be millions.
struct Placements {
    std::size_t count = 1;
    std::function<glm::dmat4(std::size_t)> transformOf;

    static Placements once(const glm::dmat4& transform) {
        return {1, [transform](std::size_t) { return transform; }};
    }
};

/// What turns normals when `transform` moves points. Unlike the inverse transpose, it exists for a flattened mesh.
glm::dmat3 normalTransform(const glm::dmat4& transform);

/// Collects what a reader finds, and keeps the promises of `LevelFile` whatever the format.
class LevelBuilder {
public:
    explicit LevelBuilder(ProgressMeter& progress) : progress_(progress) {}

    /// Announces triangles before any are built, so that too large a level is refused at once.
    void expectTriangles(std::size_t count, std::size_t copies = 1);

    void addPart(const std::string& node, const Mesh& mesh, const Placements& placements);

    int addMaterial(Material material);

    /// The index of the texture known by `key`, loaded on first use. A missing one gives -1 and a warning.
    int addTexture(const std::string& key, const std::string& name, const std::function<std::optional<Bytes>()>& load);

    /// Repeated warnings are kept once.
    void warn(const std::string& warning);

    LevelFile finish();

private:
    ProgressMeter& progress_;
    LevelFile level_;
    std::map<std::string, int> textureOfKey_;
    std::size_t expectedTriangles_ = 0;
    std::size_t builtTriangles_ = 0;
};

} // namespace sightline::model::readers
