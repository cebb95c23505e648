find_package(Bullet REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_path(CEREAL_INCLUDE_DIR cereal/cereal.hpp REQUIRED)
find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sightline_level_readers STATIC ${sources})
target_compile_features(sightline_level_readers PUBLIC cxx_std_20)
target_include_directories(sightline_level_readers SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS} ${CEREAL_INCLUDE_DIR} ${TINYGLTF_INCLUDE_DIR})
target_compile_definitions(sightline_level_readers PRIVATE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_link_libraries(sightline_level_readers PUBLIC sightline_base sightline_runtime_internals
  PRIVATE Sightline::Runtime ${BULLET_MATH_LIBRARY} draco::draco fmt::fmt meshoptimizer::meshoptimizer
  nlohmann_json::nlohmann_json Qt6::Core)
# Debian's Draco exports a tinygltf of its own, which crashes on Draco meshes. Under another name, ours cannot be
# displaced by it, whatever the link order.
target_compile_definitions(sightline_level_readers PRIVATE tinygltf=sightline_tinygltf)
sightline_unite(sightline_level_readers)
set_source_files_properties(tiny_gltf_implementation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
