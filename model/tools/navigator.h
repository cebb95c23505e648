#pragma once

#include "model/level/geometry.h"
#include "model/scene/projector.h"

namespace sightline::model {

/// The editor's own camera.
class Navigator {
public:
    /// On a sphere, the view is kept level with the ground that it is over.
    void setWorld(const core::WorldSettings& world);

    Viewpoint viewpoint() const;

    /// Views with no perspective, along the world's axes as they are at the focus.
    enum class Side : std::uint8_t { None, Top, Front, Right };

    /// Keeps the focus. `Side::None` returns to the angle that the view had.
    void lookFrom(Side side);
    Side side() const {
        return side_;
    }

    /// The point that orbiting goes round.
    dvec3 focus() const;

    double focusDistance() const {
        return distance_;
    }

    /// Stands at a viewpoint. It keeps no roll.
    void standAt(const Viewpoint& view, double focusDistance);

    /// Moves the focus along the line of sight to the first surface there, if there is one.
    void focusOn(const Geometry& geometry);

    /// Amounts are in pixels, with +y down the screen.
    void look(const dvec2& pixels);
    void orbit(const dvec2& pixels);
    void pan(const dvec2& pixels, double viewHeight);

    /// Positive is toward the focus, which gives way before it is reached.
    void dolly(double notches);

    /// `direction` is right, up and forward.
    void fly(const dvec3& direction, double seconds);
    void changeFlySpeed(double notches);

    double flySpeed() const {
        return flySpeed_;
    }

    /// Keeps its direction, and stands back until the bounds fill the view.
    void frame(const Bounds& bounds);

    /// Keeps its direction, and stands up to `distance` from a point, on the same side of every wall.
    void watch(const dvec3& point, double distance, const Geometry& geometry, double room = 0.25);

    /// Stands behind and above a character, wherever there is the most room.
    void watchFromBehind(const Spawn& subject, double distance, double sideAngle, const Geometry& geometry);

private:
    dvec3 forward() const;
    dvec3 upAt(const dvec3& point) const;
    void tiltTo(const dvec3& up);

    core::WorldSettings world_;
    dquat level_{1, 0, 0, 0}; ///< What the angles are measured in.
    dvec3 position_{0, 6, 12};
    core::ViewAngles angles_{0, 20};
    core::ViewAngles freeAngles_;
    Side side_ = Side::None;
    double fov_ = 60;
    double distance_ = 12;
    double flySpeed_ = 8;
};

} // namespace sightline::model
