#include "model/ground/grid.h"

#include "math/angles.h"
#include "model/scene/visibility.h"
#include "rig/compiled_rig.h"

namespace sightline::model {

Grid::Grid(const core::WorldSettings& world, const dvec3& reference, double spacing)
    : world_(world), spacing_(spacing),
      squaresPerEighth_(
          std::max(std::round(glm::radians(45.0) * glm::distance(reference, world.center) / spacing), 1.0)) {}

dvec3 Grid::upAt(const dvec3& point) const {
    return core::upAt(world_, point);
}

double Grid::heightOf(const dvec3& point) const {
    return model::heightOf(world_, point);
}

Grid::Column Grid::columnAt(const dvec3& point) const {
    const auto whole = [](double squares) { return static_cast<std::int64_t>(std::floor(squares)); };
    if (world_.shape == core::WorldShape::Flat) {
        return {0, whole(point.x / spacing_), whole(point.z / spacing_)};
    }
    const dvec3 out = point - world_.center;
    const dvec3 size = glm::abs(out);
    const int larger = size.x > size.y ? 0 : 1;
    const int axis = size[larger] > size.z ? larger : 2;
    const auto squares = [&](int other) {
        return whole(core::atanDegrees(out[(axis + other) % 3], size[axis]) / 45 * squaresPerEighth_);
    };
    return {out[axis] < 0 ? axis + 3 : axis, squares(1), squares(2)};
}

dvec3 Grid::pointIn(const Column& column, const dvec3& level, const dvec2& offset) const {
    const dvec2 squares = dvec2(column.across, column.along) + 0.5 + offset;
    if (world_.shape == core::WorldShape::Flat) {
        return {squares.x * spacing_, level.y, squares.y * spacing_};
    }
    const dvec2 degrees = glm::clamp(squares / squaresPerEighth_ * 45.0, -89.0, 89.0);
    dvec3 out;
    out[column.face % 3] = column.face < 3 ? 1 : -1;
    out[(column.face + 1) % 3] = core::tanDegrees(degrees.x);
    out[(column.face + 2) % 3] = core::tanDegrees(degrees.y);
    return world_.center + glm::normalize(out) * glm::distance(level, world_.center);
}

} // namespace sightline::model
