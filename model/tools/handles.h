#pragma once

#include "model/base/drawing.h"
#include "model/level/geometry.h"
#include "model/scene/projector.h"
#include "model/scene/visibility.h"

#include <functional>

namespace sightline::model {

/// Where a drag began and where it is, both on the handle's line or plane.
struct Pull {
    dvec3 from{0};
    dvec3 to{0};
    double angleStep = 0; ///< What an angle is to be a multiple of, or 0.
};

/// Something in the viewport that can be dragged.
struct Handle {
    enum class Shape : std::uint8_t {
        Dot,    ///< At `position`.
        Arrow,  ///< From the outline's first point to its last.
        Square, ///< The filled outline.
        Ring,   ///< The outline.
    };
    enum class Track : std::uint8_t {
        Line,
        Plane,
        Ground, ///< Over the level's surfaces, from `position`.
    };

    Shape shape = Shape::Dot;
    Track track = Track::Line;
    dvec3 position{0};
    dvec3 axis{0, 1, 0}; ///< Along the line, or the plane's normal.
    std::vector<dvec3> outline;
    Color color{1};
    std::string action;                               ///< For the status line and for undo.
    std::function<void(Project&, const Pull&)> apply; ///< Empty for the figure, which is not part of the project.
    Ids changes{};                                    ///< The objects that it changes, if they are not the selection.
    bool turns = false;                               ///< What it changes is an angle.
    double doubling = 0;                              ///< Above 0 it scales, and this is the pull that doubles.
};

/// What handles and picking need to know of the editor.
struct Sight {
    const Project& project;
    const Geometry& geometry;
    Projector projector;
    Spawn subject;
    const Visibility& visibility;
};

/// These act on all of the objects, from the place of the last. `local` takes that one's axes, and not the world's.
std::vector<Handle> moveHandles(const Sight& sight, const Ids& ids, bool local);
std::vector<Handle> turnHandles(const Sight& sight, const Ids& ids, bool local);
/// Scales them all together, about the foot of the last.
std::vector<Handle> scaleHandles(const Sight& sight, const Ids& ids);
std::vector<Handle> resizeHandles(const Sight& sight, Id id);

/// Those that show whatever the tool, such as a camera's aim, a span's keys, and the figure that a shot is tried on.
std::vector<Handle> ownHandles(const Sight& sight, Id id, bool resizing);

inline Handle dotHandle(Handle::Track track, const dvec3& position, const dvec3& axis, const Color& color,
                        const char* action) {
    return {Handle::Shape::Dot, track, position, axis, {}, color, action, {}};
}

/// Whether an object is a shot that is best judged by dragging a figure about.
bool isTriedOnStandIn(const Project& project, Id id);

/// The handle under a pixel.
std::optional<std::size_t> pickHandle(const std::vector<Handle>& handles, const Projector& projector,
                                      const dvec2& pixel);

/// Where a ray points on the handle's line or plane.
std::optional<dvec3> trackPoint(const Handle& handle, const Ray& ray);

} // namespace sightline::model
