#pragma once

/// Units are metres, seconds and degrees. Axes are right-handed with +Y up, and a camera looks along its -Z.
namespace sightline {

struct Vec2 {
    double x = 0;
    double y = 0;
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

struct Quat {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;
};

} // namespace sightline
