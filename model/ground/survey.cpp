#include "model/ground/survey.h"

#include "model/ground/surveyor.h"

#include <numeric>

namespace sightline::model {

Survey::Survey(const Project& project, const CharacterSettings& character, const Geometry& geometry,
               const Progress& progress)
    : character_(character),
      grid_(project.rig.world, project.spawn.position, std::max(character.body.radius / 0.35, 0.5)) {
    isComplete_ = Surveyor(*this, project, geometry, progress).run();
    gatherPatches();
}

Survey::PlainPlace Survey::placeOf(Index index) const {
    const Index place = index % squaresInPlain;
    return {plains_[(index - firstOnPlain) / squaresInPlain], place % Plain::width, place / Plain::width};
}

Survey::Index Survey::indexOn(Index plain, const Grid::Column& column) const {
    const Grid::Column& corner = plains_[plain].corner;
    const std::int64_t place = (column.along - corner.along) * Plain::width + column.across - corner.across;
    return firstOnPlain + plain * squaresInPlain + static_cast<Index>(place);
}

Survey::Square Survey::square(Index index) const {
    if (!isOnPlain(index)) {
        return listed_[index].square;
    }
    const auto [plain, across, along] = placeOf(index);
    return {plain.corner.moved(across, along), plain.feetAt(grid_, across, along), false, plain.afloat};
}

dvec3 Survey::normalAt(Index index) const {
    if (!isOnPlain(index)) {
        return listed_[index].normal;
    }
    const auto [plain, across, along] = placeOf(index);
    return plain.normalAt(grid_, across, along);
}

double Survey::areaOf(Index index) const {
    const Square measured = square(index);
    const auto edge = [&](double x, double y) { return grid_.pointIn(measured.column, measured.feet, {x, y}); };
    return glm::length(glm::cross(edge(0.5, 0) - edge(-0.5, 0), edge(0, 0.5) - edge(0, -0.5)));
}

Survey::Links Survey::linksOf(Index index) const {
    Links links;
    if (!isOnPlain(index)) {
        for (const Link& link : listed_[index].links) {
            links.add(link);
        }
        return links;
    }
    const auto [plain, across, along] = placeOf(index);
    for (const auto& [byAcross, byAlong] : {std::pair(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
        const std::int64_t x = across + byAcross;
        const std::int64_t y = along + byAlong;
        if (std::min(x, y) >= 0 && std::max(x, y) < Plain::width) {
            links.add({index + static_cast<Index>(byAlong * Plain::width + byAcross)});
        } else if (const auto next = squareAt(plain.corner.moved(x, y), plain.feetAt(grid_, x, y), grid_.spacing())) {
            links.add({*next});
        }
    }
    return links;
}

std::optional<Survey::Index> Survey::squareAt(const Grid::Column& column, const dvec3& place, double reach) const {
    std::optional<Index> found;
    const auto consider = [&](Index index) {
        const double gap = std::abs(grid_.heightOf(square(index).feet) - grid_.heightOf(place));
        if (gap < reach) {
            reach = gap;
            found = index;
        }
    };
    for (auto [entry, end] = plainsByCorner_.equal_range(column.cornerOf(Plain::width)); entry != end; ++entry) {
        consider(indexOn(entry->second, column));
    }
    if (found && reach < grid_.spacing() / 2) {
        return found;
    }
    for (auto [entry, end] = listedByColumn_.equal_range(column); entry != end; ++entry) {
        consider(entry->second);
    }
    return found;
}

void Survey::gatherPatches() {
    const auto rankOf = [&](Index index) {
        const Square& square = listed_[index].square;
        return std::tuple(square.column.cornerOf(Plain::width), square.column, grid_.heightOf(square.feet));
    };
    std::vector<Index> order(listed_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, rankOf);
    for (const Index index : order) {
        const Grid::Column corner = listed_[index].square.column.cornerOf(Plain::width);
        if (patches_.empty() || patches_.back().corner != corner) {
            patches_.emplace_back().corner = corner;
        }
        patches_.back().listed.push_back(index);
    }
    for (Index plain = 0; plain < plains_.size(); ++plain) {
        patches_.push_back({plains_[plain].corner, {}, plain, {}});
    }
    for (Patch& patch : patches_) {
        for (const Index index : squaresOf(patch)) {
            patch.bounds.add(square(index).feet);
        }
    }
    std::ranges::stable_sort(patches_, {},
                             [](const Patch& patch) { return std::pair(patch.corner, patch.bounds.min.y); });
    std::vector<core::BoxTree::Item> boxes;
    boxes.reserve(patches_.size());
    for (const Patch& patch : patches_) {
        boxes.push_back({{patch.bounds.min, patch.bounds.max}, boxes.size()});
    }
    patchTree_ = core::BoxTree(std::move(boxes));
}

std::vector<Survey::Index> Survey::squaresOf(const Patch& patch) const {
    if (!patch.plain) {
        return patch.listed;
    }
    std::vector<Index> squares(squaresInPlain);
    std::iota(squares.begin(), squares.end(), indexOn(*patch.plain, patch.corner));
    return squares;
}

std::vector<Survey::Index> Survey::squaresNear(const Bounds& bounds) const {
    std::vector<std::size_t> met;
    patchTree_.search({bounds.min, bounds.max}, [&](std::size_t patch) { met.push_back(patch); });
    std::ranges::sort(met);
    std::vector<Index> squares;
    for (const std::size_t patch : met) {
        std::ranges::copy(squaresOf(patches_[patch]), std::back_inserter(squares));
    }
    return squares;
}

std::optional<Survey::Index> Survey::nearest(const dvec3& point) const {
    std::optional<Index> found;
    double least = std::numeric_limits<double>::max();
    double reach = grid_.spacing() / 2;
    while (!patches_.empty() && least > reach) {
        reach *= 2;
        patchTree_.search(core::BoxTree::Box::around(point, reach), [&](std::size_t index) {
            const Patch& patch = patches_[index];
            if (glm::distance(point, glm::clamp(point, patch.bounds.min, patch.bounds.max)) >= least) {
                return;
            }
            for (const Index candidate : squaresOf(patch)) {
                if (const double away = glm::distance(square(candidate).feet, point); away < least) {
                    least = away;
                    found = candidate;
                }
            }
        });
    }
    return found;
}

bool startsAlike(const Project& a, const Project& b) {
    return a.spawn == b.spawn && a.spawns == b.spawns && a.characters == b.characters && a.rig.world == b.rig.world;
}

} // namespace sightline::model
