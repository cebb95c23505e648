#pragma once

#include <QMatrix4x4>
#include <QQuaternion>
#include <QVector3D>

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace sightline::views {

inline QVector3D toQVector(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline QQuaternion toQQuaternion(const glm::quat& rotation) {
    return {rotation.w, rotation.x, rotation.y, rotation.z};
}

inline QMatrix4x4 toQMatrix(const glm::mat4& matrix) {
    return QMatrix4x4(glm::value_ptr(matrix)).transposed();
}

} // namespace sightline::views
