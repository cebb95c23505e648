cmake_minimum_required(VERSION 3.25)
project(Sightline VERSION 1.0.0 LANGUAGES C CXX)

option(SIGHTLINE_TESTS "Build the tests and benchmarks" ON)
option(SIGHTLINE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# With no build type, the runtime is fully optimised and the rest only lightly, which halves the time of a build.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1)
endif()
add_compile_options(-Wall -Wextra $<$<BOOL:${SIGHTLINE_WERROR}>:-Werror>)

# Found here, so that every floor sees them.
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg)
find_package(SDL2 2.24 REQUIRED)
find_package(Threads REQUIRED)

set(SIGHTLINE_EXAMPLES ON)
add_subdirectory(runtime)
if(NOT CMAKE_BUILD_TYPE)
  target_compile_options(sightline_runtime PRIVATE -O2)
  target_compile_options(sightline_bullet PRIVATE -O3)
endif()

add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)

if(SIGHTLINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
