#include "model/tools/navigator.h"

namespace sightline::model {
namespace {

constexpr double degreesPerPixel = 0.22;
constexpr double nearestFocus = 1;

} // namespace

Viewpoint Navigator::viewpoint() const {
    return {position_, core::viewRotation(angles_.yaw, angles_.pitch), fov_};
}

dvec3 Navigator::forward() const {
    return -core::armDirection(angles_.yaw, angles_.pitch);
}

dvec3 Navigator::focus() const {
    return position_ + forward() * distance_;
}

void Navigator::standAt(const Viewpoint& view, double focusDistance) {
    position_ = view.position;
    angles_ = core::anglesOf(view.rotation);
    fov_ = view.fov;
    distance_ = std::max(focusDistance, nearestFocus);
}

void Navigator::focusOn(const Geometry& geometry) {
    constexpr double farthestFocus = 200;
    if (const std::optional<SurfacePoint> surface = geometry.cast({position_, forward()}, farthestFocus)) {
        distance_ = std::max(surface->distance, nearestFocus);
    }
}

void Navigator::look(const dvec2& pixels) {
    angles_.yaw = core::wrapDegrees(angles_.yaw - pixels.x * degreesPerPixel);
    angles_.pitch = std::clamp(angles_.pitch + pixels.y * degreesPerPixel, -89.9, 89.9);
}

void Navigator::orbit(const dvec2& pixels) {
    const dvec3 center = focus();
    look(pixels * 1.4);
    position_ = center - forward() * distance_;
}

void Navigator::pan(const dvec2& pixels, double viewHeight) {
    const double metresPerPixel = 2 * distance_ * core::tanDegrees(fov_ / 2) / viewHeight;
    position_ += viewpoint().rotation * dvec3(-pixels.x, pixels.y, 0) * metresPerPixel;
}

void Navigator::dolly(double notches) {
    const double wanted = std::min(distance_ * std::pow(0.85, notches), 1e6);
    position_ += forward() * (distance_ - wanted);
    distance_ = std::max(wanted, 2 * nearestFocus);
}

void Navigator::fly(const dvec3& direction, double seconds) {
    const dvec3 right = core::rightOf(core::headingOf(angles_.yaw));
    position_ += (right * direction.x + unitY * direction.y + forward() * direction.z) * (flySpeed_ * seconds);
}

void Navigator::changeFlySpeed(double notches) {
    flySpeed_ = std::clamp(flySpeed_ * std::pow(1.25, notches), 0.25, 1000.0);
}

void Navigator::frame(const Bounds& bounds) {
    if (!bounds.empty()) {
        distance_ = std::max(glm::length(bounds.size()) / 2 / core::sinDegrees(fov_ / 2), nearestFocus);
        position_ = bounds.center() - forward() * distance_;
    }
}

void Navigator::watch(const dvec3& point, double distance, const Geometry& geometry, double room) {
    const Hit wall = geometry.world().sweep(toPlain(point), toPlain(point - forward() * distance), room, {});
    distance_ = std::max(wall.found ? wall.distance : distance, nearestFocus);
    position_ = point - forward() * distance_;
}

void Navigator::watchFromBehind(const Spawn& subject, double distance, double sideAngle, const Geometry& geometry) {
    Navigator best = *this;
    best.distance_ = 0;
    for (const double pitch : {20.0, 35.0, 10.0}) {
        for (const double side : {sideAngle, -sideAngle, 0.0, 90.0, -90.0, 180.0}) {
            angles_ = {core::yawOf(subject.forward) + side, pitch};
            constexpr double elbowRoom = 0.6;
            watch(subject.position + unitY * 1.4, distance, geometry, elbowRoom);
            // A later try is a worse angle, so it must be clearly roomier.
            best = distance_ > best.distance_ * 1.2 ? *this : best;
        }
    }
    *this = best;
}

} // namespace sightline::model
