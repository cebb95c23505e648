file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
if(NOT SIGHTLINE_BULLET)
  list(FILTER tests EXCLUDE REGEX /bullet_)
endif()
add_executable(runtime_tests fixture.cpp fixture_level.cpp plain_world.cpp random_game.cpp ${tests})
target_link_libraries(runtime_tests PRIVATE Sightline::Runtime Sightline::C sightline_runtime_internals
  GTest::gmock GTest::gtest_main)
if(SIGHTLINE_BULLET)
  target_compile_definitions(runtime_tests PRIVATE WITH_BULLET)
  target_link_libraries(runtime_tests PRIVATE Sightline::Bullet)
endif()
add_test(NAME runtime COMMAND runtime_tests --gtest_brief=1)

# The fixture does the arithmetic. The tests are mostly macros, which compile much faster unoptimised.
set_source_files_properties(${tests} PROPERTIES COMPILE_OPTIONS -O0)
if(NOT CMAKE_BUILD_TYPE)
  set_source_files_properties(fixture_level.cpp plain_world.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
