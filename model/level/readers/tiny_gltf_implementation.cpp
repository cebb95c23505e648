// Debian's libdraco exports a copy of tinygltf that crashes on Draco meshes. With libtinygltf.so, the order of linking
// would decide which of the two runs. A copy compiled into the program always comes first.

#include <nlohmann/json.hpp>

#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#include <tiny_gltf.h>
