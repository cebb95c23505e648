#include "model/ground/perches.h"

#include "model/level/shapes.h"

#include <unordered_set>

namespace sightline::model {
namespace {

class PerchFinder {
public:
    PerchFinder(const Scout& scout, const Grid& grid, std::function<bool(const dvec3&)> isWanted)
        : scout_(scout), grid_(grid), isWanted_(std::move(isWanted)),
          leastLevel_(core::cosDegrees(scout.character().body.steepestSlope + 1)) {}

    /// A level's faces are wound either way.
    void addFace(const Triangle& face) {
        const dvec3 middle = (face[0] + face[1] + face[2]) / 3.0;
        const dvec3 normal = glm::cross(face[1] - face[0], face[2] - face[0]);
        if (std::abs(glm::dot(normal, grid_.upAt(middle))) <= leastLevel_ * glm::length(normal)) {
            return;
        }
        tryAt(middle);
        for (std::size_t corner = 0; corner < face.size(); ++corner) {
            const dvec3& next = face[(corner + 1) % face.size()];
            addLine(inset(face[corner], middle), inset(next, middle), grid_.spacing());
        }
        const double apart = 4 * grid_.spacing();
        const int lines = stepsOver(std::max(glm::distance(face[0], face[1]), glm::distance(face[0], face[2])), apart);
        for (int line = 1; line < lines; ++line) {
            const double share = line / static_cast<double>(lines);
            addLine(glm::mix(face[0], face[1], share), glm::mix(face[0], face[2], share), apart);
        }
    }

    void addBlock(const Block& block) {
        for (const Triangle& face : solidOf(block).faces) {
            const dvec3 normal = core::directionOr(glm::cross(face[1] - face[0], face[2] - face[0]), dvec3(0));
            const double outward = glm::dot(normal, face[0] - block.position);
            const bool isUnderside = outward * glm::dot(normal, grid_.upAt(face[0])) < -1e-6;
            if (!isUnderside) {
                addFace(face);
            }
        }
    }

    std::vector<Footing> perches;

private:
    /// A face that is kilometres wide is still tried in a moment.
    static int stepsOver(double length, double step) {
        constexpr double mostSteps = 1000;
        return static_cast<int>(std::min(std::floor(length / step), mostSteps));
    }

    dvec3 inset(const dvec3& corner, const dvec3& middle) const {
        return corner + core::limitLength(middle - corner, scout_.character().body.radius);
    }

    void addLine(const dvec3& from, const dvec3& to, double step) {
        const int steps = stepsOver(glm::distance(from, to), step);
        for (int count = 0; count < steps; ++count) {
            tryAt(glm::mix(from, to, (count + 0.5) / steps));
        }
    }

    void tryAt(const dvec3& point) {
        const auto storey = static_cast<std::uint64_t>(std::llround(grid_.heightOf(point) / grid_.spacing()));
        const std::uint64_t key = hashed(Grid::Hash()(grid_.columnAt(point)), storey);
        if (!isWanted_(point) || taken_.contains(key)) {
            return;
        }
        const std::optional<Footing> footing = scout_.settle(point);
        const bool staysThere = footing && (footing->afloat || glm::distance(footing->feet, point) < grid_.spacing());
        if (staysThere && isWanted_(footing->feet)) {
            taken_.insert(key);
            perches.push_back(*footing);
        }
    }

    const Scout& scout_;
    const Grid& grid_;
    std::function<bool(const dvec3&)> isWanted_;
    double leastLevel_;
    std::unordered_set<std::uint64_t> taken_;
};

} // namespace

std::vector<Footing> findPerches(const Project& project, const Geometry& geometry, const Scout& scout, const Grid& grid,
                                 const std::function<bool(const dvec3&)>& isWanted) {
    PerchFinder finder(scout, grid, isWanted);
    for (const Block& block : project.blockout) {
        finder.addBlock(block);
    }
    const auto addCopy = [&](std::size_t /*part*/, const MeshCopy& copy) {
        const std::vector<std::uint32_t>& indices = copy.mesh->indices;
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            finder.addFace(
                {copy.vertex(indices[first]), copy.vertex(indices[first + 1]), copy.vertex(indices[first + 2])});
        }
    };
    if (const Level* level = geometry.level()) {
        level->forEachSolid([](const Bounds& /*bounds*/) { return true; }, addCopy);
    }
    std::ranges::stable_sort(finder.perches, {}, [&](const Footing& perch) { return grid.heightOf(perch.feet); });
    return std::move(finder.perches);
}

std::vector<dvec3> deckOf(const Block& block, const Scout& scout, const Grid& grid) {
    constexpr std::size_t mostPlaces = 32;
    PerchFinder finder(scout, grid, [](const dvec3& /*place*/) { return true; });
    finder.addBlock(block);
    std::ranges::stable_sort(finder.perches, {},
                             [&](const Footing& perch) { return glm::distance(perch.feet, block.position); });
    std::vector<dvec3> deck;
    for (std::size_t index = 0; index < finder.perches.size(); index += 1 + finder.perches.size() / mostPlaces) {
        deck.push_back(finder.perches[index].feet);
    }
    return deck;
}

} // namespace sightline::model
