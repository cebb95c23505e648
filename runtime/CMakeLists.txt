# What a game links. This folder configures and builds on its own, with no Qt.
cmake_minimum_required(VERSION 3.25)
project(SightlineRuntime VERSION 1.0.0 LANGUAGES CXX)

option(SIGHTLINE_BULLET "Build the World that uses Bullet" ON)
option(SIGHTLINE_EXAMPLES "Build the example game" ${PROJECT_IS_TOP_LEVEL})

# Engines load their plug-ins as shared libraries.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# The private headers, which the editor shares with the runtime and games never see.
add_library(sightline_runtime_internals INTERFACE)
target_include_directories(sightline_runtime_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sightline_runtime_internals INTERFACE glm::glm nlohmann_json::nlohmann_json)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS collision/*.cpp director/*.cpp feed/*.cpp rig/*.cpp shots/*.cpp)
add_library(sightline_runtime ${sources})
add_library(Sightline::Runtime ALIAS sightline_runtime)
target_compile_features(sightline_runtime PUBLIC cxx_std_20)
target_include_directories(sightline_runtime PUBLIC include)
target_link_libraries(sightline_runtime PRIVATE sightline_runtime_internals)

if(SIGHTLINE_BULLET)
  find_package(Bullet REQUIRED)
  add_library(sightline_bullet bullet/bullet_world.cpp bullet/triangle_tree.cpp)
  add_library(Sightline::Bullet ALIAS sightline_bullet)
  target_include_directories(sightline_bullet PUBLIC bullet/include)
  target_include_directories(sightline_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(sightline_bullet PUBLIC sightline_runtime
    PRIVATE sightline_runtime_internals ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
endif()

if(SIGHTLINE_EXAMPLES)
  add_executable(sightline-example-game examples/game.cpp)
  target_link_libraries(sightline-example-game PRIVATE Sightline::Runtime)
endif()
