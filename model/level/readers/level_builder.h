#pragma once

#include "model/level/level_file.h"
#include "model/level/readers/files.h"
#include "model/level/readers/node_roles.h"
#include "model/level/readers/progress_meter.h"

#include <map>
#include <set>
#include <span>

namespace sightline::model::readers {

/// How deeply nodes may be nested.
constexpr int maxNodeDepth = 1000;

/// Not counting what instances repeat.
constexpr std::size_t maxTriangles = 50'000'000;

constexpr const char* pointsAndLinesWarning = "Points and lines were left out.";

/// A material as modelling tools show it: a texture replaces the colour, which Maya then writes as black.
Material asModelled(Material material);

/// Keeps count of what a level holds, and throws `Unreadable` when that passes a limit.
class Tally {
public:
    void addMesh(std::size_t triangles);
    void addCopies(std::size_t triangles, std::size_t copies);

private:
    std::size_t stored_ = 0;
    std::size_t copies_ = 0;
    std::size_t shown_ = 0;
};

/// Collects what a reader finds, and keeps the promises of `LevelFile` whatever the format.
class LevelBuilder {
public:
    explicit LevelBuilder(ProgressMeter& progress) : progress_(progress) {}

    std::size_t addNode(Node node);

    /// `node` is the first to show it.
    std::size_t addMesh(LevelMesh mesh, std::size_t node);

    /// A node's parts must be added one after another.
    void addPart(std::size_t node, std::size_t mesh, std::vector<Transform> copies);

    int addMaterial(Material material);

    /// The index of the texture known by `key`, loaded on first use. A missing one gives -1 and a warning.
    int addTexture(const std::string& key, const std::string& name, const std::function<std::optional<Bytes>()>& load);

    /// Repeated warnings are kept once.
    void warn(const std::string& warning);

    /// Decides what each part is for.
    LevelFile finish();

private:
    std::string pathOf(std::size_t node) const;
    std::size_t taggedNodeOver(std::size_t node) const;
    void describe(Part& part, std::size_t node, const Role& role) const;
    void fitSolid(std::span<Part> parts, SolidShape shape);

    ProgressMeter& progress_;
    LevelFile level_;
    std::vector<Node> nodes_;
    std::vector<std::size_t> nodeOfPart_;
    std::vector<double> reachOfMesh_;
    std::map<std::pair<std::vector<std::size_t>, SolidShape>, std::size_t> solids_;
    std::map<std::string, int> textureOfKey_;
    std::vector<std::string> missingTextures_;
    std::set<std::string> warned_;
    Tally tally_;
};

} // namespace sightline::model::readers
