# A cross build has no GoogleTest of its own platform, so it is given the source.
set(SIGHTLINE_GOOGLETEST_SOURCE "" CACHE PATH "GoogleTest's source, to build in place of the installed library")
if(SIGHTLINE_GOOGLETEST_SOURCE)
  add_subdirectory(${SIGHTLINE_GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL)
else()
  find_package(GTest REQUIRED)
endif()

add_subdirectory(runtime)
add_subdirectory(version1)
if(NOT SIGHTLINE_EDITOR)
  return()
endif()

find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_test(NAME generated COMMAND python3 -B ${PROJECT_SOURCE_DIR}/runtime/interface/generator --check)
add_test(NAME folders COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/folder_order.py)

add_library(planted_levels STATIC planted_levels.cpp)
target_link_libraries(planted_levels PUBLIC sightline_model)

# Wine shows this machine's files on that drive.
if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(drive Z:)
else()
  add_subdirectory(bench)
endif()
add_subdirectory(fuzz)

# Makes one floor's test program from every source under its folder.
function(add_floor_tests floor)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${floor}/*.cpp)
  add_executable(${floor}_tests ${sources})
  target_link_libraries(${floor}_tests PRIVATE GTest::gmock sightline_program ${ARGN})
  target_compile_options(${floor}_tests PRIVATE -O0)
  target_compile_definitions(${floor}_tests PRIVATE SIGHTLINE_SOURCE="${drive}${PROJECT_SOURCE_DIR}")
  sightline_unite(${floor}_tests)
endfunction()

add_library(gui_test_main STATIC gui_main.cpp)
target_link_libraries(gui_test_main PUBLIC sightline_views GTest::gtest Qt6::Test)

add_floor_tests(model fuzz_readers planted_levels Qt6::Core GTest::gtest_main draco::draco meshoptimizer::meshoptimizer)
add_floor_tests(views gui_test_main SDL2::SDL2)
add_floor_tests(app gui_test_main sightline_editor)
target_compile_definitions(app_tests PRIVATE SIGHTLINE_PROGRAMS="${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(app_tests sightline sightline-cli sightline-example-game)

# They share one display, with one keyboard and one focus.
add_test(NAME app COMMAND app_tests --gtest_brief=1)
add_test(NAME views COMMAND views_tests --gtest_brief=1)
set_tests_properties(app views PROPERTIES RESOURCE_LOCK display)
# In halves, since under the sanitizers they would keep one core busy for minutes while the other waits.
foreach(half 0 1)
  add_test(NAME model_${half} COMMAND model_tests --gtest_brief=1)
  set_tests_properties(model_${half} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${half}")
endforeach()

if(PROJECT_BINARY_DIR STREQUAL ${PROJECT_SOURCE_DIR}/build)
  add_test(NAME installed COMMAND ${PROJECT_SOURCE_DIR}/scripts/test-consumers pkg-config find_package)
endif()
