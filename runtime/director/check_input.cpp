#include "director/check_input.h"

#include "director/memory.h"
#include "interface/members.h"
#include "math/vectors.h"

namespace sightline::core {
namespace {

/// Squares and products of numbers under this cannot overflow.
constexpr double largest = 1e12;

bool isSound(double value) {
    return std::abs(value) <= largest;
}

bool isSound(const Vec2& v) {
    return isSound(v.x) && isSound(v.y);
}

bool isSound(const Vec3& v) {
    return isSound(v.x) && isSound(v.y) && isSound(v.z);
}

bool isSound(const Quat& q) {
    return isSound(Vec3{q.x, q.y, q.z}) && isSound(q.w) && glm::length(toGlm(q)) > 1e-9;
}

/// Finds a number that is not sound.
struct NumberCheck {
    template <class T>
    void operator()(const Member& member, const T& value) {
        if constexpr (requires { value.isThere; }) {
            if (value.isThere) {
                (*this)(member, value.value);
            }
        } else if constexpr (requires { value.details; }) {
            (*this)(member, value.items);
            (*this)(member, value.details);
        } else if constexpr (requires { value.members; }) {
            value.members(*this);
        } else if constexpr (requires { visitMembers(value.front(), *this); }) {
            for (const auto& item : value) {
                visitMembers(item, *this);
            }
        } else if constexpr (requires { value.x; } || std::is_floating_point_v<T>) {
            fault = isSound(value) ? fault : member.fault;
        }
    }

    const char* fault = nullptr;
};

} // namespace

const char* inputFault(const Input& input) {
    NumberCheck numbers;
    visitMembers(input, numbers);
    if (numbers.fault != nullptr) {
        return numbers.fault;
    }
    if (input.dt < 0 || input.realDt < 0) {
        return "dt must not be negative";
    }
    if (input.height != 0 && (input.height < 0.001 || input.height > 10000)) {
        return "height must be from 0.001 to 10000, or 0 for the rig's own";
    }
    if (input.aspect != 0 && (input.aspect < 0.01 || input.aspect > 100)) {
        return "aspect must be from 0.01 to 100, or 0 if it is not known";
    }
    if (input.hasExternal && (input.externalFov < 0 || input.externalFov >= 180)) {
        return "external.fov must be from 0 to under 180";
    }
    if (input.restore != nullptr && !MemoryReader::isSound(input.restore)) {
        return "restore must be a whole text that a director saved";
    }
    return nullptr;
}

Input lastingPartOf(const Input& input) {
    Input part;
    part.originShift = isSound(input.originShift) ? input.originShift : Vec3();
    part.teleport = input.teleport;
    if (input.hasWarp && isSound(input.warpPosition) && isSound(input.warpRotation)) {
        part.hasWarp = true;
        part.warpPosition = input.warpPosition;
        part.warpRotation = input.warpRotation;
    }
    part.reset = input.reset;
    part.restore = input.restore != nullptr && MemoryReader::isSound(input.restore) ? input.restore : nullptr;
    return part;
}

bool isFinite(const View& view) {
    return std::isfinite(view.yaw) && std::isfinite(view.pitchOffset) && std::isfinite(view.zoomOffset);
}

} // namespace sightline::core
