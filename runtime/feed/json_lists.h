#pragma once

#include "rig/json.h"

#include <nlohmann/json.hpp>
#include <sightline/types.h>

namespace sightline::core {

inline Json jsonOf(const Vec2& v) {
    return Json::array({v.x, v.y});
}

inline Json jsonOf(const Vec3& v) {
    return Json::array({v.x, v.y, v.z});
}

inline Json jsonOf(const Quat& q) {
    return Json::array({q.x, q.y, q.z, q.w});
}

} // namespace sightline::core
