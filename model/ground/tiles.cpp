#include "model/ground/tiles.h"

namespace sightline::model {
namespace {

constexpr std::array<dvec2, 4> tileCorners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

double draughtOf(const Survey& survey, bool afloat) {
    return afloat ? survey.character().swim.depth * survey.character().body.height : 0;
}

} // namespace

std::array<dvec3, 4> cornersOf(const Survey& survey, Survey::Index index, double share) {
    const Survey::Square square = survey.square(index);
    const dvec3 up = survey.grid().upAt(square.feet);
    const double lift = 0.1 - 0.05 * share + draughtOf(survey, square.afloat);
    const dvec3 slope = survey.normalAt(index);
    const dvec3 normal = glm::dot(slope, up) > 0.7 ? slope : up;
    std::array<dvec3, 4> corners{};
    std::ranges::transform(tileCorners, corners.begin(), [&](const dvec2& way) {
        const dvec3 corner = survey.grid().pointIn(square.column, square.feet, way * share / 2.0);
        return corner + up * (glm::dot(square.feet - corner, normal) / glm::dot(up, normal) + lift);
    });
    return corners;
}

std::array<dvec3, 4> cornersOf(const Survey& survey, const Plain& plain) {
    constexpr int middle = Plain::width / 2;
    const Grid& grid = survey.grid();
    const auto between = [&](int across, int along) {
        return (plain.feetAt(grid, across - 1, along - 1) + plain.feetAt(grid, across, along)) / 2.0;
    };
    std::array corners{between(0, 0), between(Plain::width, 0), between(Plain::width, Plain::width),
                       between(0, Plain::width)};
    const dvec3 up = grid.upAt(plain.base);
    const double bulge = glm::dot(between(middle, middle) - (corners[0] + corners[2]) / 2.0, up);
    for (dvec3& corner : corners) {
        corner += up * (0.05 + std::max(bulge, 0.0) + draughtOf(survey, plain.afloat));
    }
    return corners;
}

void addTile(Drawing& drawing, const std::array<dvec3, 4>& corners, const Color& color) {
    drawing.glass.push_back({{corners[0], corners[1], corners[2]}, color});
    drawing.glass.push_back({{corners[0], corners[2], corners[3]}, color});
}

} // namespace sightline::model
