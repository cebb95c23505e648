set(rig ${CMAKE_CURRENT_SOURCE_DIR}/town.rig.json)

# Once with today's header, and once as a program that was built with version 1's.
foreach(program c c_binary)
  add_executable(version1_${program} game.c)
  set_target_properties(version1_${program} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_options(version1_${program} PRIVATE -pedantic)
  target_link_libraries(version1_${program} PRIVATE Sightline::C m)
  add_test(NAME ${program} COMMAND version1_${program} ${rig})
endforeach()
target_include_directories(version1_c_binary BEFORE PRIVATE include)

add_executable(version1_cpp game.cpp)
target_link_libraries(version1_cpp PRIVATE Sightline::Runtime)
if(SIGHTLINE_BULLET)
  target_compile_definitions(version1_cpp PRIVATE WITH_BULLET)
  target_link_libraries(version1_cpp PRIVATE Sightline::Bullet)
endif()
add_test(NAME cpp COMMAND version1_cpp ${rig})
