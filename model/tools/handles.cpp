#include "model/tools/handles.h"

#include "math/sphere_triangle.h"
#include "model/level/shapes.h"
#include "model/project/carrying.h"
#include "model/scene/colors.h"
#include "model/scene/span_arcs.h"
#include "model/tools/arrange.h"
#include "model/tools/curve_edits.h"

namespace sightline::model {
namespace {

constexpr double gizmoPixels = 85;
constexpr double grabPixels = 9;

double pixelsTo(const Handle& handle, const Projector& projector, const dvec2& pixel) {
    constexpr double far = 1e9;
    const auto flat = [&](const dvec3& point) { return dvec3(projector.toPixel(point).value_or(dvec2(far)), 0); };
    const dvec3 pointer(pixel, 0);
    if (handle.shape == Handle::Shape::Dot) {
        // A dot is small, so it wins over a line that passes as near.
        return glm::distance(flat(handle.position), pointer) * 0.7 - 1;
    }
    const std::vector<dvec3>& outline = handle.outline;
    if (handle.shape == Handle::Shape::Square) {
        const auto gapTo = [&](const core::Triangle& half) {
            return glm::distance(core::nearestOnTriangle(pointer, half), pointer);
        };
        return 2 * std::min(gapTo({flat(outline[0]), flat(outline[1]), flat(outline[2])}),
                            gapTo({flat(outline[0]), flat(outline[2]), flat(outline[3])}));
    }
    double nearest = far;
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const dvec3 closest = core::nearestOnSegment(pointer, flat(outline[index - 1]), flat(outline[index]));
        nearest = std::min(nearest, glm::distance(closest, pointer));
    }
    return nearest;
}

Handle keyHandle(const SpanArc& arc, std::size_t index) {
    const core::SpanKey& key = arc.span->keys[index];
    Handle handle{Handle::Shape::Dot,
                  Handle::Track::Plane,
                  arc.at(key.angle),
                  glm::cross(arc.back, arc.up),
                  {},
                  speedColor(key.speed),
                  "Move span key",
                  {}};
    handle.apply = [arc, index, key, id = arc.span->id](Project& project, const Pull& pull) {
        const double step = pull.angleStep > 0 ? 5 : 0.5;
        const double angle = key.angle + arc.pitchAt(pull.to) - arc.pitchAt(pull.from);
        Curve curve = curveOf(project, {id}).value_or(Curve());
        curve.moveKey(index, {std::round(angle / step) * step, key.speed});
        storeKeys(project, {id}, curve.keys);
    };
    handle.changes = {arc.span->id};
    handle.turns = true;
    return handle;
}

} // namespace

std::vector<Handle> moveHandles(const Sight& sight, const Ids& ids, bool local) {
    if (ids.empty()) {
        return {};
    }
    const Placement lead = *placementOf(sight.project, ids.back());
    const auto move = [ids](Project& project, const Pull& pull) { moveBy(project, ids, pull.to - pull.from); };
    const dvec3& at = lead.position;
    const double size = gizmoPixels * sight.projector.metresPerPixel(at);
    const dvec3 toEye = sight.projector.toEye(at);
    const dquat frame = local ? lead.rotation : levelAt(sight.project, at);
    const std::array<dvec3, 3> axes{frame * unitX, frame * unitY, frame * unitZ};
    const auto towardEye = [&](const dvec3& axis) { return axis * (glm::dot(axis, toEye) < 0 ? -size : size); };
    std::vector<Handle> handles;
    for (std::size_t index = 0; index < 3; ++index) {
        const dvec3& axis = axes.at(index);
        const Color& color = colors::axes.at(index);
        // Seen end on or edge on, a handle would fling the object away.
        const double facing = std::abs(glm::dot(axis, toEye));
        if (facing < 0.985) {
            const std::vector<dvec3> shaft{at + axis * size * 0.15, at + axis * size};
            handles.push_back({Handle::Shape::Arrow, Handle::Track::Line, at, axis, shaft, color, "Move", move});
        }
        if (facing > 0.2) {
            const dvec3 a = towardEye(axes.at((index + 1) % 3)) * 0.24;
            const dvec3 b = towardEye(axes.at((index + 2) % 3)) * 0.24;
            const std::vector<dvec3> square{at + a + b, at + 2.0 * a + b, at + 2.0 * (a + b), at + a + 2.0 * b};
            handles.push_back({Handle::Shape::Square, Handle::Track::Plane, at, axis, square, color, "Move", move});
        }
    }
    const dvec3 foot = footOf(sight.project, ids.back(), sight.geometry);
    handles.push_back(
        {Handle::Shape::Dot, Handle::Track::Ground, foot, axes[1], {}, colors::plain, "Move over the ground", move});
    return handles;
}

std::vector<Handle> turnHandles(const Sight& sight, const Ids& ids, bool local) {
    const std::optional<PlacedCamera> camera = ids.size() == 1 ? placedCamera(sight.project, ids.back()) : std::nullopt;
    if (ids.empty() || (camera && camera->tracks)) {
        return {};
    }
    const Placement lead = *placementOf(sight.project, ids.back());
    const dvec3& at = lead.position;
    const double size = gizmoPixels * sight.projector.metresPerPixel(at);
    std::vector<Handle> handles;
    const auto addRing = [&](const dvec3& axis, const Color& color) {
        const auto turn = [ids, at, axis](Project& project, const Pull& pull) {
            const dvec3 from = pull.from - at;
            const dvec3 to = pull.to - at;
            const double step = pull.angleStep > 0 ? pull.angleStep : 0.1;
            const double angle = core::atanDegrees(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
            turnAbout(project, ids, at, glm::angleAxis(glm::radians(std::round(angle / step) * step), axis));
        };
        const dquat plane = core::rotationBetween(unitY, axis);
        const std::vector<dvec3> ring = circlePoints(at, plane * unitX * size, plane * unitZ * size);
        handles.push_back({Handle::Shape::Ring, Handle::Track::Plane, at, axis, ring, color, "Turn", turn, {}, true});
    };
    // A camera has no roll, and a character stays upright.
    const bool upright = ids.size() == 1 && factsOf(locate(sight.project, ids.back()).kind).staysUpright;
    const dquat frame = local || camera ? lead.rotation : levelAt(sight.project, at);
    addRing(camera ? upAt(sight.project, at) : frame * unitY, colors::axes[1]);
    if (!upright) {
        addRing(frame * unitX, colors::axes[0]);
    }
    if (!upright && !camera) {
        addRing(frame * unitZ, colors::axes[2]);
    }
    return handles;
}

std::vector<Handle> scaleHandles(const Sight& sight, const Ids& ids) {
    const dvec3 foot = footOf(sight.project, ids.back(), sight.geometry);
    const double size = 2 * gizmoPixels * sight.projector.metresPerPixel(foot);
    const dvec3 right = sight.projector.view.rotation * unitX;
    const auto scale = [=](Project& project, const Pull& pull) {
        const double factor = 1 + glm::dot(pull.to - pull.from, right) / size;
        carry(project, ids, {foot, foot, noRotation, std::max(std::round(factor * 100), 1.0) / 100});
    };
    const std::vector<dvec3> shaft{foot, foot + right * size};
    return {{Handle::Shape::Arrow,
             Handle::Track::Line,
             foot,
             right,
             shaft,
             colors::selection,
             "Scale",
             scale,
             {},
             false,
             size}};
}

std::vector<Handle> resizeHandles(const Sight& sight, Id id) {
    std::vector<Handle> handles;
    withObject(sight.project, id, [&](const auto& type, const auto& item) {
        if (type.resizeHandles != nullptr) {
            handles = type.resizeHandles(sight, item);
        }
    });
    return handles;
}

bool isTriedOnStandIn(const Project& project, Id id) {
    const core::Shot* shot = findIn(project.rig.shots, id);
    return shot != nullptr && (editingOf(*shot).isTriedOnStandIn ||
                               (aimsAtSubject(*shot) && (shot->group.enabled || !shot->confiner.zone.empty())));
}

std::vector<Handle> ownHandles(const Sight& sight, Id id, bool resizing) {
    std::vector<Handle> handles;
    if (const std::optional<PlacedCamera> camera = placedCamera(sight.project, id); camera && !camera->tracks) {
        const auto aim = [camera, id](Project& project, const Pull& pull) {
            aimCamera(project, id, camera->view.position, camera->lookAt + pull.to - pull.from);
        };
        handles.push_back({Handle::Shape::Dot,
                           Handle::Track::Plane,
                           camera->lookAt,
                           sight.projector.view.rotation * unitZ,
                           {},
                           colors::selection,
                           "Aim camera",
                           aim});
    }
    for (const SpanArc& arc : spanArcs(sight.project, id, sight.subject, sight.projector.view.position, sight.geometry,
                                       sight.visibility.hidden)) {
        for (std::size_t index = 0; arc.selected && index < arc.span->keys.size(); ++index) {
            handles.push_back(keyHandle(arc, index));
        }
    }
    withObject(sight.project, id, [&](const auto& type, const auto& item) {
        if (type.ownHandles != nullptr) {
            std::ranges::copy(type.ownHandles(sight, item, resizing), std::back_inserter(handles));
        }
    });
    if (isTriedOnStandIn(sight.project, id)) {
        const dvec3& feet = sight.subject.position;
        handles.push_back(
            dotHandle(Handle::Track::Ground, feet, upAt(sight.project, feet), colors::selection, "Move the figure"));
    }
    return handles;
}

std::optional<std::size_t> pickHandle(const std::vector<Handle>& handles, const Projector& projector,
                                      const dvec2& pixel) {
    std::optional<std::size_t> picked;
    double nearest = grabPixels;
    for (std::size_t index = 0; index < handles.size(); ++index) {
        if (const double gap = pixelsTo(handles[index], projector, pixel); gap < nearest) {
            nearest = gap;
            picked = index;
        }
    }
    return picked;
}

std::optional<dvec3> trackPoint(const Handle& handle, const Ray& ray) {
    if (handle.track != Handle::Track::Line) {
        return meetPlane(ray, handle.position, handle.axis);
    }
    const dvec3 facing = core::directionOr(core::flatten(-ray.direction, handle.axis), ray.direction);
    const std::optional<dvec3> point = meetPlane(ray, handle.position, facing);
    if (!point) {
        return std::nullopt;
    }
    return handle.position + handle.axis * glm::dot(*point - handle.position, handle.axis);
}

} // namespace sightline::model
