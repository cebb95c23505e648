// A game whose own glm keeps a quaternion's numbers in another order must not change what the runtime works out.

#define GLM_FORCE_QUAT_DATA_WXYZ
#include <glm/gtc/quaternion.hpp>
#include <sightline/axes.h>

int main() {
    const glm::dquat own = glm::quat_cast(glm::dmat3(1));
    return own.w == 1 && sightline::rotationToEngine(sightline::Engine::Godot, {}).w == 1 ? 0 : 1;
}
