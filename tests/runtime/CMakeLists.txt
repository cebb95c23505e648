file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(runtime_tests fixture.cpp fixture_level.cpp random_game.cpp ${tests})
target_include_directories(runtime_tests PRIVATE ${PROJECT_SOURCE_DIR}/runtime/examples)
target_link_libraries(runtime_tests PRIVATE Sightline::Bullet glm::glm GTest::gtest_main)
add_test(NAME runtime COMMAND runtime_tests --gtest_brief=1)

add_subdirectory(../bench bench)

# The fixture does the arithmetic. The tests are mostly macros, which compile much faster unoptimised.
if(NOT CMAKE_BUILD_TYPE)
  set_source_files_properties(${tests} PROPERTIES COMPILE_OPTIONS -O0)
  set_source_files_properties(fixture_level.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
