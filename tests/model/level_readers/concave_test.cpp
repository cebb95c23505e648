#include "tests/model/level_readers/level_fixture.h"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include <fmt/ranges.h>
#include <random>
#include <set>

namespace sightline::model::reader_tests {
namespace {

using Cell = std::pair<int, int>;

/// The corners round some cells, one for each unit of the way. It is empty if they have a hole, or touch at a corner.
std::vector<Cell> outlineOf(const std::set<Cell>& cells) {
    std::map<Cell, Cell> next;
    bool isSimple = true;
    for (const auto& [x, y] : cells) {
        const std::array<Cell, 4> corners{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
        const std::array<Cell, 4> neighbours{{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}}};
        for (std::size_t side = 0; side < 4; ++side) {
            if (!cells.contains(neighbours.at(side))) {
                isSimple = next.emplace(corners.at(side), corners.at((side + 1) % 4)).second && isSimple;
            }
        }
    }
    std::vector<Cell> outline{next.begin()->first};
    while (isSimple && next.at(outline.back()) != outline.front()) {
        outline.push_back(next.at(outline.back()));
    }
    return isSimple && outline.size() == next.size() ? outline : std::vector<Cell>();
}

std::set<Cell> randomCells(std::mt19937& random) {
    std::set<Cell> cells{{0, 0}};
    for (auto attempts = 4 + random() % 90; attempts > 0; --attempts) {
        Cell cell = *std::next(cells.begin(), static_cast<std::ptrdiff_t>(random() % cells.size()));
        (random() % 2 == 0 ? cell.first : cell.second) += random() % 2 == 0 ? 1 : -1;
        if (cells.insert(cell).second && outlineOf(cells).empty()) {
            cells.erase(cell);
        }
    }
    return cells;
}

std::string objOf(const Points& face) {
    std::string text;
    std::string indices;
    for (std::size_t corner = 0; corner < face.size(); ++corner) {
        text += fmt::format("v {} {} {}\n", face[corner].x, face[corner].y, face[corner].z);
        indices += fmt::format(" {}", corner + 1);
    }
    return text + "f" + indices + "\n";
}

std::string fbxOf(const Points& face) {
    std::vector<double> numbers;
    std::vector<int> indices;
    for (const glm::dvec3& corner : face) {
        numbers.insert(numbers.end(), {corner.x, corner.y, corner.z});
        indices.push_back(static_cast<int>(indices.size()));
    }
    indices.back() = -indices.back() - 1;
    return fmt::format(R"(FBXHeaderExtension: {{
FBXVersion: 7400
}}
Objects: {{
Geometry: 1, "Geometry::", "Mesh" {{
Vertices: *{} {{
a: {}
}}
PolygonVertexIndex: *{} {{
a: {}
}}
}}
Model: 2, "Model::Floor", "Mesh" {{
}}
}}
Connections: {{
C: "OO",2,0
C: "OO",1,2
}}
)",
                       numbers.size(), fmt::join(numbers, ","), indices.size(), fmt::join(indices, ","));
}

using ConcaveFaces = LevelFixture;

TEST_F(ConcaveFaces, KeepTheirAreaAndWindingOnRandomGridOutlines) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const std::set<Cell> cells = randomCells(random);
        std::vector<Cell> outline = outlineOf(cells);
        std::ranges::rotate(outline, outline.begin() + static_cast<std::ptrdiff_t>(random() % outline.size()));
        const glm::dquat turn = glm::angleAxis(seed % 3 * 0.1 * seed, glm::normalize(glm::dvec3(1, seed % 5, 2)));
        Points face;
        for (const auto& [x, y] : outline) {
            face.push_back(turn * glm::dvec3(x, y, 7));
        }
        for (const auto& file : {write("a.obj", objOf(face)), write("a.fbx", fbxOf(face))}) {
            const Points corners = cornersOf(readLevelFile(file));
            ASSERT_NEAR(areaOf(corners), static_cast<double>(cells.size()), 1e-6) << file << ", seed " << seed;
            for (std::size_t first = 0; first < corners.size(); first += 3) {
                const glm::dvec3 normal =
                    glm::cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first]);
                ASSERT_GT(glm::dot(normal, turn * glm::dvec3(0, 0, 1)), -1e-9) << seed;
            }
        }
    }
}

TEST_F(ConcaveFaces, MayReachAHoleByABridge) {
    const Points ring{{0, 0, 0}, {6, 0, 0}, {6, 6, 0}, {0, 6, 0}, {0, 0, 0},
                      {2, 2, 0}, {2, 4, 0}, {4, 4, 0}, {4, 2, 0}, {2, 2, 0}};
    EXPECT_NEAR(areaOf(cornersOf(readLevelFile(write("a.obj", objOf(ring))))), 32, 1e-9);
}

} // namespace
} // namespace sightline::model::reader_tests
