#include "math/vectors.h"

#include <sightline/axes.h>

#include <glm/gtc/quaternion.hpp>

namespace sightline {
namespace {

using core::dvec3;
using core::toGlm;
using core::toPlain;
using core::unitX;
using core::unitY;
using core::unitZ;

/// Where Sightline's X, Y and Z lie in the engine.
struct Convention {
    glm::dmat3 level;
    glm::dmat3 camera; ///< Its right, up and back.
};

Convention conventionOf(Engine engine) {
    switch (engine) {
    case Engine::Unity:
        return {{-unitX, unitY, unitZ}, {unitX, unitY, -unitZ}};
    case Engine::Unreal:
        return {{unitX, unitZ, unitY}, {unitY, unitZ, -unitX}};
    case Engine::Godot:
        break;
    }
    return {glm::dmat3(1), glm::dmat3(1)};
}

double widened(double fov, double by) {
    return glm::degrees(2 * std::atan(std::tan(glm::radians(fov) / 2) * by));
}

} // namespace

Vec3 pointToEngine(Engine engine, const Vec3& point) {
    return toPlain(toGlm(directionToEngine(engine, point)) * unitsPerMetre(engine));
}

Vec3 pointFromEngine(Engine engine, const Vec3& point) {
    return toPlain(toGlm(directionFromEngine(engine, point)) / unitsPerMetre(engine));
}

Vec3 directionToEngine(Engine engine, const Vec3& direction) {
    return toPlain(conventionOf(engine).level * toGlm(direction));
}

Vec3 directionFromEngine(Engine engine, const Vec3& direction) {
    return toPlain(glm::transpose(conventionOf(engine).level) * toGlm(direction));
}

Quat rotationToEngine(Engine engine, const Quat& rotation) {
    const auto [level, camera] = conventionOf(engine);
    return toPlain(glm::quat_cast(level * glm::mat3_cast(glm::normalize(toGlm(rotation))) * glm::transpose(camera)));
}

Quat rotationFromEngine(Engine engine, const Quat& rotation) {
    const auto [level, camera] = conventionOf(engine);
    return toPlain(glm::quat_cast(glm::transpose(level) * glm::mat3_cast(glm::normalize(toGlm(rotation))) * camera));
}

double unitsPerMetre(Engine engine) {
    return engine == Engine::Unreal ? 100 : 1;
}

double fovToEngine(Engine engine, double fov, double aspect) {
    return engine == Engine::Unreal ? widened(fov, aspect) : fov;
}

double fovFromEngine(Engine engine, double fov, double aspect) {
    return engine == Engine::Unreal ? widened(fov, 1 / aspect) : fov;
}

} // namespace sightline
