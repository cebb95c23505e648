#include "c/structs.h"

#include <sightline/axes.h>

using namespace sightline;

static_assert(static_cast<int>(Engine::Unreal) == SIGHTLINE_ENGINE_UNREAL);

SightlineVec3 sightline_point_to_engine(SightlineEngine engine, SightlineVec3 point) {
    return c::toC(pointToEngine(static_cast<Engine>(engine), c::fromC(point)));
}

SightlineVec3 sightline_point_from_engine(SightlineEngine engine, SightlineVec3 point) {
    return c::toC(pointFromEngine(static_cast<Engine>(engine), c::fromC(point)));
}

SightlineVec3 sightline_direction_to_engine(SightlineEngine engine, SightlineVec3 direction) {
    return c::toC(directionToEngine(static_cast<Engine>(engine), c::fromC(direction)));
}

SightlineVec3 sightline_direction_from_engine(SightlineEngine engine, SightlineVec3 direction) {
    return c::toC(directionFromEngine(static_cast<Engine>(engine), c::fromC(direction)));
}

SightlineQuat sightline_rotation_to_engine(SightlineEngine engine, SightlineQuat rotation) {
    return c::toC(rotationToEngine(static_cast<Engine>(engine), c::fromC(rotation)));
}

SightlineQuat sightline_rotation_from_engine(SightlineEngine engine, SightlineQuat rotation) {
    return c::toC(rotationFromEngine(static_cast<Engine>(engine), c::fromC(rotation)));
}

double sightline_fov_to_engine(SightlineEngine engine, double fov, double aspect) {
    return fovToEngine(static_cast<Engine>(engine), fov, aspect);
}

double sightline_fov_from_engine(SightlineEngine engine, double fov, double aspect) {
    return fovFromEngine(static_cast<Engine>(engine), fov, aspect);
}

double sightline_units_per_metre(SightlineEngine engine) {
    return unitsPerMetre(static_cast<Engine>(engine));
}
