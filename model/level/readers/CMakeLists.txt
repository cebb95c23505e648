find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)

add_library(sightline_level_readers STATIC
    assimp_files.cpp
    assimp_materials.cpp
    assimp_reader.cpp
    files.cpp
    gltf_accessor.cpp
    gltf_container.cpp
    gltf_document.cpp
    gltf_draco.cpp
    gltf_json_check.cpp
    gltf_materials.cpp
    gltf_meshopt.cpp
    gltf_nodes.cpp
    gltf_primitive.cpp
    gltf_reader.cpp
    gltf_uri.cpp
    level_builder.cpp
    level_file.cpp
    tiny_gltf_implementation.cpp)
target_compile_features(sightline_level_readers PUBLIC cxx_std_20)
target_include_directories(sightline_level_readers PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(sightline_level_readers SYSTEM PRIVATE ${TINYGLTF_INCLUDE_DIR})
target_compile_definitions(sightline_level_readers PRIVATE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_link_libraries(sightline_level_readers
    PUBLIC glm::glm
    PRIVATE
        assimp::assimp
        draco::draco
        fmt::fmt
        meshoptimizer::meshoptimizer
        nlohmann_json::nlohmann_json)
# Debian's Draco exports a tinygltf of its own, which crashes on Draco meshes. Under another name, ours cannot be
# displaced by it, whatever the link order.
target_compile_definitions(sightline_level_readers PRIVATE tinygltf=sightline_tinygltf)
