# What a game links. This folder configures and builds on its own, with no Qt.
cmake_minimum_required(VERSION 3.25)
include(cmake/version.cmake)
project(SightlineRuntime VERSION ${SIGHTLINE_VERSION} LANGUAGES CXX)

find_package(Bullet QUIET)
option(SIGHTLINE_BULLET "Build the World that uses Bullet" ${BULLET_FOUND})
option(SIGHTLINE_EXAMPLES "Build the example games" ${PROJECT_IS_TOP_LEVEL})
option(SIGHTLINE_INSTALL "Install the libraries, headers and package files" ${PROJECT_IS_TOP_LEVEL})
option(SIGHTLINE_ASSERTIONS "Check the code's own invariants as it runs" ${SIGHTLINE_TESTS})

include(cmake/unity.cmake)

# Engines load their plug-ins as shared libraries.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# A game's own copy serves, if it has one.
if(NOT TARGET glm::glm)
  find_package(glm REQUIRED)
endif()

# The private headers, which the editor shares with the runtime and games never see.
add_library(sightline_runtime_internals INTERFACE)
target_include_directories(sightline_runtime_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sightline_runtime_internals INTERFACE glm::glm)
# Under its own name, the linker could swap our glm for a game's, which may be set to another layout or handedness.
target_compile_definitions(sightline_runtime_internals INTERFACE glm=sightline_glm
  $<$<BOOL:${SIGHTLINE_ASSERTIONS}>:SIGHTLINE_ASSERTIONS>)
# A fused multiply and add rounds once, so arm64 would give other frames than x86-64.
target_compile_options(sightline_runtime_internals INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
# MSVC would read the source in the machine's code page, and has too few sections for a folder compiled as one.
target_compile_options(sightline_runtime_internals INTERFACE "$<$<CXX_COMPILER_ID:MSVC>:/utf-8;/bigobj>")

# The C library is made of these too, compiled again with containers that take the caller's memory.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS collision/*.cpp director/*.cpp engines/*.cpp feed/*.cpp kinds/*.cpp
  math/*.cpp meshes/*.cpp orbit/*.cpp rig/*.cpp shots/*.cpp)
file(GLOB sources CONFIGURE_DEPENDS api/*.cpp)
file(GLOB headers CONFIGURE_DEPENDS include/sightline/*.h)
add_library(sightline_runtime STATIC ${core_sources} ${sources})
add_library(Sightline::Runtime ALIAS sightline_runtime)
set_target_properties(sightline_runtime PROPERTIES EXPORT_NAME Runtime)
target_compile_features(sightline_runtime PUBLIC cxx_std_20)
target_sources(sightline_runtime PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
target_link_libraries(sightline_runtime PRIVATE $<BUILD_INTERFACE:sightline_runtime_internals>)
sightline_unite(sightline_runtime)

if(SIGHTLINE_BULLET)
  find_package(Bullet REQUIRED)
  add_library(sightline_bullet STATIC bullet/bullet_world.cpp)
  add_library(Sightline::Bullet ALIAS sightline_bullet)
  set_target_properties(sightline_bullet PROPERTIES EXPORT_NAME Bullet)
  target_sources(sightline_bullet PUBLIC FILE_SET HEADERS BASE_DIRS bullet/include
    FILES bullet/include/sightline/bullet_world.h)
  target_include_directories(sightline_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(sightline_bullet PUBLIC sightline_runtime
    PRIVATE "$<BUILD_INTERFACE:sightline_runtime_internals;${BULLET_COLLISION_LIBRARY};${BULLET_MATH_LIBRARY}>"
    "$<INSTALL_INTERFACE:BulletCollision;LinearMath>")
endif()

if(SIGHTLINE_INSTALL)
  add_subdirectory(c)
  include(cmake/install.cmake)
else()
  add_subdirectory(c EXCLUDE_FROM_ALL)
endif()

if(SIGHTLINE_EXAMPLES)
  add_executable(sightline-example-game examples/game.cpp)
  target_link_libraries(sightline-example-game PRIVATE Sightline::Runtime)
endif()
