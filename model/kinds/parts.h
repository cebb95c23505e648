#pragma once

#include "model/scene/colors.h"
#include "model/scene/markup.h"
#include "model/tools/picking.h"
#include "model/tools/resize_handles.h"

namespace sightline::model {

/// What descriptors are made of. These serve anything with a position and a rotation, and a size if they need one.

Placement ownPlacement(const Project& /*project*/, const auto& item) {
    return {item.position, glm::normalize(item.rotation)};
}

void setOwnPlacement(auto& item, const Placement& before, const Placement& after) {
    item.position = after.position != before.position ? tidy(after.position) : item.position;
    item.rotation = after.rotation != before.rotation ? tidy(after.rotation) : item.rotation;
}

template <class Shape>
void carryShape(Shape& shape, const Carriage& carriage) {
    shape.position = carriage.point(shape.position);
    shape.rotation = carriage.rotation(shape.rotation);
    shape.size = carriage.length(shape.size, fieldNamed<Shape>("size"));
}

double standsOnItsPlace(const Project& /*project*/, const auto& /*item*/) {
    return 0;
}

double heightOverUnderside(const Project& project, const auto& shape) {
    double height = 0;
    for (const auto& edge : solidOf(shape).edges) {
        height = std::max(height, glm::dot(shape.position - edge[0], upAt(project, shape.position)));
    }
    return height;
}

Bounds boundsOfShape(const Project& /*project*/, const auto& shape, const Geometry& /*geometry*/) {
    Bounds bounds;
    for (const auto& [from, to] : solidOf(shape).edges) {
        bounds.add(from);
        bounds.add(to);
    }
    return bounds;
}

/// For what has no place of its own, and is seen at work on the figure.
Bounds boundsAtSpawn(const Project& project, const auto& /*item*/, const Geometry& /*geometry*/) {
    return boundsRound(project.spawn.position + upAt(project, project.spawn.position) * 1.5, 3.5);
}

dvec3 topOfShape(const Project& /*project*/, const auto& shape) {
    return shape.position + glm::normalize(shape.rotation) * unitY * (shape.size.y / 2);
}

/// For a shape that lies within its size.
std::optional<double> hitOfShape(const Project& /*project*/, const auto& shape, const Ray& ray, double reach) {
    const double aside = core::lengthSquared(core::flatten(shape.position - ray.origin, ray.direction));
    return aside <= core::lengthSquared(shape.size) / 4 ? distanceTo(solidOf(shape), ray, reach) : std::nullopt;
}

Box boxOf(const auto& shape, bool isRound) {
    return {shape.id, shape.position, glm::normalize(shape.rotation), shape.size, isRound};
}

inline bool isAtCamera(const dvec3& camera, const dvec3& eye) {
    constexpr double reach = 1.5;
    return glm::distance(camera, eye) < reach;
}

} // namespace sightline::model
