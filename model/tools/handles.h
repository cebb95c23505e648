#pragma once

#include "model/level/geometry.h"
#include "model/scene/drawing.h"
#include "model/scene/projector.h"

#include <functional>

namespace sightline::model {

/// Where a drag began and where it is, both on the handle's line or plane.
struct Pull {
    dvec3 from{0};
    dvec3 to{0};
    bool snap = false;
};

/// Something in the viewport that can be dragged.
struct Handle {
    enum class Shape : std::uint8_t {
        Dot,    ///< At `position`.
        Arrow,  ///< From the outline's first point to its last.
        Square, ///< The filled outline.
        Ring,   ///< The outline.
    };
    enum class Track : std::uint8_t { Line, Plane };

    Shape shape = Shape::Dot;
    Track track = Track::Line;
    dvec3 position{0};
    dvec3 axis{0, 1, 0}; ///< Along the line, or the plane's normal.
    std::vector<dvec3> outline;
    Color color{1};
    std::string action; ///< For the status line and for undo.
    std::function<void(Project&, const Pull&)> apply;
};

/// What handles and picking need to know of the editor.
struct Sight {
    const Project& project;
    const Geometry& geometry;
    Projector projector;
    Spawn subject;
};

std::vector<Handle> moveHandles(const Sight& sight, Id id);
std::vector<Handle> turnHandles(const Sight& sight, Id id);
std::vector<Handle> resizeHandles(const Sight& sight, Id id);

/// Those that show whatever the tool: a camera's aim, and a span's keys.
std::vector<Handle> ownHandles(const Sight& sight, Id id);

/// The handle under a pixel.
std::optional<std::size_t> pickHandle(const std::vector<Handle>& handles, const Projector& projector,
                                      const dvec2& pixel);

/// Where a ray points on the handle's line or plane.
std::optional<dvec3> trackPoint(const Handle& handle, const Ray& ray);

/// To the nearest quarter of a metre.
template <class T>
T snapped(const T& value, bool snap) {
    return snap ? glm::round(value * 4.0) / 4.0 : value;
}

} // namespace sightline::model
