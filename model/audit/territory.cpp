#include "model/audit/territory.h"

#include "model/project/objects.h"

namespace sightline::model {
namespace {

constexpr double cellWidth = 2;

std::vector<CharacterSettings> distinctCharacters(const Project& project) {
    std::vector<CharacterSettings> distinct{characterOf(project)};
    for (const CharacterSettings& character : project.characters) {
        const auto isAlike = [&](CharacterSettings other) {
            other.id = character.id;
            other.name = character.name;
            other.model = character.model;
            return other == character;
        };
        if (std::ranges::none_of(distinct, isAlike)) {
            distinct.push_back(character);
        }
    }
    return distinct;
}

} // namespace

Territory::Territory(const Project& project) : cellGrid_(project.rig.world, project.spawn.position, cellWidth) {}

Territory::Territory(const Project& project, const Geometry& geometry, const Progress& progress) : Territory(project) {
    std::vector<Cell> known;
    for (const CharacterSettings& character : distinctCharacters(project)) {
        const Survey& survey = surveys_.emplace_back(project, character, geometry, progress);
        std::vector<Cell> found;
        for (const Survey::Patch& patch : survey.patches()) {
            const std::vector<Survey::Index> squares = survey.squaresOf(patch);
            const double squareArea = survey.areaOf(squares[squares.size() / 2]);
            std::vector<Cell> cells;
            std::ranges::transform(squares, std::back_inserter(cells),
                                   [&](Survey::Index index) { return cellAt(survey.square(index).feet); });
            std::erase_if(cells, [&](Cell cell) { return std::ranges::binary_search(known, cell); });
            area_ += squareArea * static_cast<double>(cells.size());
            std::ranges::sort(cells);
            std::ranges::unique_copy(cells, std::back_inserter(found));
        }
        known.insert(known.end(), found.begin(), found.end());
        std::ranges::sort(known);
        known.erase(std::unique(known.begin(), known.end()), known.end());
    }
    cells_ = known.size();
}

bool Territory::isComplete() const {
    return std::ranges::all_of(surveys_, &Survey::isComplete);
}

Territory::Cell Territory::cellAt(const dvec3& feet) const {
    // Floors are often at whole metres, so no storey begins at one.
    constexpr double belowFloors = 0.7;
    const auto storey = static_cast<std::int64_t>(std::floor((cellGrid_.heightOf(feet) + belowFloors) / cellWidth));
    return hashed(Grid::Hash()(cellGrid_.columnAt(feet)), static_cast<std::uint64_t>(storey));
}

std::optional<dvec3> Territory::nearest(const dvec3& point) const {
    std::optional<dvec3> found;
    for (const Survey& survey : surveys_) {
        if (const std::optional<Survey::Index> index = survey.nearest(point)) {
            const dvec3 feet = survey.square(*index).feet;
            found = found && glm::distance(*found, point) <= glm::distance(feet, point) ? *found : feet;
        }
    }
    return found;
}

std::vector<dvec3> Territory::groundNear(const Bounds& bounds, std::size_t most) const {
    std::vector<dvec3> ground;
    for (const Survey& survey : surveys_) {
        for (const Survey::Index index : thinned(survey.squaresNear(bounds), most)) {
            ground.push_back(survey.square(index).feet);
        }
    }
    return thinned(ground, most);
}

} // namespace sightline::model
