#include "director/check_input.h"
#include "feed/subject_states.h"
#include "rig/json.h"

#include <nlohmann/json.hpp>
#include <sightline/feed.h>

namespace sightline {
namespace {

using core::Json;

Json listOf(const Vec2& v) {
    return Json::array({v.x, v.y});
}

Json listOf(const Vec3& v) {
    return Json::array({v.x, v.y, v.z});
}

Json listOf(const Quat& q) {
    return Json::array({q.x, q.y, q.z, q.w});
}

Json listOf(std::span<const char* const> names) {
    Json list = Json::array();
    for (const char* name : names) {
        if (name != nullptr) {
            list.push_back(name);
        }
    }
    return list;
}

Json listOf(const Buttons& buttons) {
    const std::array held{buttons.target ? "target" : nullptr, buttons.center ? "center" : nullptr,
                          buttons.steer ? "steer" : nullptr};
    return listOf(held);
}

Json optionalKeysOf(const Input& input) {
    Json keys;
    keys["real_dt"] = input.realDt;
    keys["forward"] = listOf(input.forward);
    keys["up"] = listOf(input.up);
    if (input.hasVelocity) {
        keys["velocity"] = listOf(input.velocity);
    }
    if (input.hasHead) {

        keys["head"] = {{"position", listOf(input.headPosition)}, {"rotation", listOf(input.headRotation)}};
    }
    keys["state"] = nameOf(input.state);
    keys["move"] = listOf(input.move);
    keys["stick"] = listOf(input.stick);
    keys["mouse"] = listOf(input.mouse);
    keys["zoom"] = input.zoom;
    keys["buttons"] = listOf(input.buttons);
    keys["player"] = {{"sensitivity", input.player.sensitivity},
                      {"invert_x", input.player.invertX},
                      {"invert_y", input.player.invertY},
                      {"fov_offset", input.player.fovOffset},
                      {"automatic_swings", input.player.automaticSwings},
                      {"shake", input.player.shake}};
    keys["flags"] = listOf(input.flags);
    keys["shots"] = listOf(input.shots);
    keys["disabled_zones"] = listOf(input.disabledZones);
    for (const Target& target : input.targets) {
        keys["targets"].push_back({{"id", target.id}, {"position", listOf(target.position)}});
    }
    for (const AnchorPose& anchor : input.anchors) {
        keys["anchors"].push_back({{"name", anchor.name != nullptr ? anchor.name : ""},
                                   {"position", listOf(anchor.position)},
                                   {"rotation", listOf(anchor.rotation)}});
    }
    for (const Impulse& impulse : input.impulses) {
        keys["impulses"].push_back({{"position", listOf(impulse.position)},
                                    {"size", impulse.size},
                                    {"radius", impulse.radius},
                                    {"seconds", impulse.seconds}});
    }
    if (input.hasExternal) {
        keys["external"] = {{"position", listOf(input.externalPosition)},
                            {"rotation", listOf(input.externalRotation)},
                            {"fov", input.externalFov}};
    }
    keys["aspect"] = input.aspect;
    keys["origin_shift"] = listOf(input.originShift);
    keys["teleport"] = input.teleport;
    keys["reset"] = input.reset;
    keys["skip_waiting"] = input.skipWaiting;
    keys["can_cover"] = input.canCover;
    return keys;
}

} // namespace

std::string feedLine(const Input& input, const std::optional<View>& view) {
    if (core::inputFault(input) != nullptr) {
        return {};
    }
    Json line = {{"dt", input.dt}, {"position", listOf(input.position)}};
    const Json defaults = optionalKeysOf({});
    const Json keys = optionalKeysOf(input);
    for (const auto& [key, value] : keys.items()) {
        if (!defaults.contains(key) || defaults[key] != value) {
            line[key] = value;
        }
    }
    if (view) {
        line["view"] = {{"yaw", view->yaw}, {"pitch_offset", view->pitchOffset}, {"zoom_offset", view->zoomOffset}};
    }
    return line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace sightline
