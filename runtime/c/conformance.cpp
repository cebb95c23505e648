#include "c/callback_world.h"

#include <sightline/conformance.h>

using namespace sightline;

bool sightline_yard_triangle(size_t index, SightlineTriangle* triangle) {
    if (triangle == nullptr || index >= yardTriangles().size()) {
        return false;
    }
    const auto& [corners, tags] = yardTriangles()[index];
    *triangle = {{c::toC(corners[0]), c::toC(corners[1]), c::toC(corners[2])}, tags};
    return true;
}

SightlineResult sightline_world_check(const SightlineWorld* world, double tolerance, SightlineReport report,
                                      void* user) {
    const c::CallbackWorld callbacks(world);
    if (!callbacks.isSound()) {
        return SIGHTLINE_BAD_ARGUMENT;
    }
    try {
        const std::vector<std::string> faults = checkWorld(callbacks, tolerance);
        for (const std::string& fault : faults) {
            if (report != nullptr) {
                report(user, true, "", fault.c_str());
            }
        }
        return faults.empty() ? SIGHTLINE_OK : SIGHTLINE_BAD_WORLD;
    } catch (const std::bad_alloc&) {
        return SIGHTLINE_OUT_OF_MEMORY;
    }
}
